import { ledgerTable } from '../../charts/data';
import { stageName } from '../../roster/stage';
import { quotedList } from '../../text/message';
import { say } from '../../text/say';
import { purposeSentence, validationSentence } from '../../wording/design';
import { paragraph } from '../../wording/figures';
import { useName } from '../../wording/names';
import { studentCount } from '../../wording/reading';
import { hiddenCell, isSmall } from '../../wording/small-counts';
import { safeguardsTable } from '../../wording/statements';
import { recipeAsRun } from '../../project/save';
import { recipeText } from '../../saved/recipe';
import type { SectionSource } from './section';

export const openingSections: SectionSource = ({ study, files, minimumCount }) => {
  const { roster } = study;
  const ledger = ledgerTable(files);
  const rows = files.flatMap((file) => {
    const isHidden = isSmall(minimumCount, file.joined, ...file.leftOut.map(({ count }) => count));
    return ledgerTable([file]).rows.map((row, i) =>
      isHidden && i && (i === 1 || isSmall(minimumCount, Number(row.rows)))
        ? { ...row, rows: hiddenCell() }
        : row,
    );
  });
  const unused = roster.variables.flatMap(({ label, use }) =>
    use === 'predictor' ? [] : [{ label, why: useName(use) }],
  );
  return [
    {
      title: say('report.purpose'),
      blocks: [purposeSentence(study), { table: safeguardsTable(study) }],
    },
    {
      title: say('report.data'),
      blocks: [
        say('report.roster', {
          students: studentCount(roster),
          count: roster.stages.length,
          stages: quotedList(roster.stages.map(stageName)),
        }),
        { table: { ...ledger, rows } },
        say('report.neverPredictors'),
        ...(unused.length
          ? [
              {
                table: {
                  title: say('report.variablesLeftOut'),
                  columns: [
                    { key: 'label', label: say('tables.variable') },
                    { key: 'why', label: say('report.why') },
                  ],
                  rows: unused,
                },
              },
            ]
          : []),
      ],
    },
    {
      title: say('report.validation'),
      terms: ['heldOut', 'fold'],
      blocks: [paragraph(validationSentence(study), say('report.noLookingAhead'))],
    },
  ];
};

const LIMITS = [
  'report.limitEstimate',
  'report.limitChange',
  'report.limitPrices',
  'report.limitAudit',
  'report.limitLaw',
] as const;

export const closingSections: SectionSource = ({ study, decision, form, fingerprints, minimumCount }) => {
  const hiding = say('report.hiding', { minimum: minimumCount });
  if (form === 'summary')
    return [
      {
        title: say('report.limits'),
        blocks: [paragraph(say('report.limitEstimate'), say('report.limitLaw'), hiding)],
      },
    ];
  const table = {
    title: say('report.files'),
    columns: [
      { key: 'name', label: say('report.file') },
      { key: 'digest', label: say('report.sha256') },
    ],
    rows: fingerprints,
  };
  return [
    { title: say('report.limits'), blocks: [{ items: [...LIMITS.map((id) => say(id)), hiding] }] },
    {
      title: say('report.howToRepeatThisStudy'),
      blocks: [{ table }],
      code: recipeText(recipeAsRun({ study, decision })),
    },
  ];
};
