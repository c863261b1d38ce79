import { ledgerTable } from '../../charts/data';
import { HIDDEN, isSmall } from '../../charts/small-counts';
import { USES } from '../../charts/variables/dictionary';
import { outcomeWords } from '../../charts/words';
import { cohortsInTime } from '../../study/fit/cohorts';
import type { Study } from '../../study/runner';
import { counted, listed, quoted } from '../../text/format';
import { recipeText, resolvedRecipe } from '../saved/recipe';
import type { SectionSource } from './section';

function validationSentence({ recipe: { validation }, roster }: Study): string {
  if (roster.saved) return 'A saved model scored these students. Nothing was fitted on them.';
  if (validation.cohortColumn)
    return `Models were trained on ${cohortsInTime(roster) ? 'earlier' : 'the other'} cohorts of ${quoted(validation.cohortColumn)}, and tested on ${listed(validation.test!.map(quoted))}.`;
  const folds = validation.foldColumn
    ? `the folds in ${quoted(validation.foldColumn)}`
    : `${validation.folds} random folds, which keep each person’s rows together`;
  return `Every student was predicted by a model trained without them, in ${folds}.`;
}

export const openingSections: SectionSource = async ({ study, form, files, minimumCount }) => {
  if (form === 'summary') return [];
  const { roster, recipe } = study;
  const what =
    roster.outcome.kind === 'mark'
      ? `the mark ${quoted(recipe.outcome.column)}, with a pass mark of ${recipe.outcome.passMark}`
      : `which students ${outcomeWords(study)}`;
  const ledger = ledgerTable(files);
  const rows = files.flatMap((file) => {
    const isHidden = isSmall(minimumCount, file.joined, ...file.leftOut.map(({ count }) => count));
    return ledgerTable([file]).rows.map((row, i) =>
      isHidden && i && (i === 1 || isSmall(minimumCount, Number(row.rows))) ? { ...row, rows: HIDDEN } : row,
    );
  });
  const unused = roster.variables.flatMap(({ label, use }) =>
    use === 'predictor' ? [] : [{ label, why: USES[use] }],
  );
  return [
    {
      title: 'Purpose',
      blocks: [
        `This model predicts ${what}, so that staff can offer help early. It is not fit for grading, for penalties, or for refusing anyone a place.`,
      ],
    },
    {
      title: 'Data',
      blocks: [
        `The roster has ${counted(roster.ids.length, 'student')}. The stages studied are ${listed(roster.stages.map(({ name }) => name.toLowerCase()))}.`,
        { table: { ...ledger, rows } },
        'Names, ids, e-mail and IP addresses are never predictors.',
        ...(unused.length
          ? [
              {
                table: {
                  title: 'Variables left out',
                  columns: [
                    { key: 'label', label: 'Variable' },
                    { key: 'why', label: 'Why' },
                  ],
                  rows: unused,
                },
              },
            ]
          : []),
      ],
    },
    {
      title: 'Validation',
      terms: ['heldOut', 'fold'],
      blocks: [
        `${validationSentence(study)} Each stage sees only what was known by its end, and every step is fitted on training students alone.`,
      ],
    },
  ];
};

const LIMITS = [
  'A prediction is an estimate about students like this one. It is a reason to get in touch, not a judgement.',
  'The figures hold for as long as the course, its marking and its students stay as they were. Test again each term.',
  'The value of the list rests on the benefit, success rate and cost that were entered, which the data cannot check.',
  'The audit covers only the protected columns supplied, and cannot see gaps in small groups.',
  'This report documents what was done. It is not a finding that any law or policy has been met.',
];

export const closingSections: SectionSource = async ({
  study,
  evidence,
  form,
  fingerprints,
  minimumCount,
}) => {
  const hiding = `Counts of students under ${minimumCount} are hidden, with what would let them be worked out.`;
  if (form === 'summary') return [{ title: 'Limits', blocks: [`${LIMITS[0]} ${LIMITS.at(-1)} ${hiding}`] }];
  const table = {
    title: 'Files',
    columns: [
      { key: 'name', label: 'File' },
      { key: 'digest', label: 'SHA-256' },
    ],
    rows: fingerprints,
  };
  return [
    { title: 'Limits', blocks: [{ items: [...LIMITS, hiding] }] },
    {
      title: 'How to repeat this study',
      blocks: [{ table }],
      code: recipeText(resolvedRecipe(study, evidence)),
    },
  ];
};
