import { groupingOf } from '../../decide/groups';
import { INTERVAL_LEVEL } from '../../evaluate/conformal';
import { shareAmong } from '../../evaluate/estimate';
import { pick, type Rows } from '../../numeric/rows';
import { testedRows } from '../../study/compare/scores';
import { protectedOf } from '../../study/decision/settings';
import type { Expected } from '../../study/fit/saved';
import type { Study } from '../../study/runner';
import type { Run } from '../../study/runs';
import type { Differences } from '../../study/students/differences';
import { capitalised, counted, decimal, listed, percent, quoted, withInterval } from '../../text/format';
import { estimateCells, estimateColumn, type Row } from '../../text/table';
import type { Block } from '../block';
import { dotChart, guide } from '../forms';
import { atStage } from '../words';

export function expectedSentence({ roster }: Study, { spec }: Run, expected: Expected | undefined): string {
  if (!expected) return 'Too few students were held out to say what error to expect.';
  const { figure, baseline, students, beatsBaseline } = expected;
  const how =
    roster.outcome.kind === 'mark'
      ? `predicted marks to be off by ${withInterval(figure, decimal)} points on average, against ${decimal(baseline)} for guessing the average`
      : `a ROC AUC of ${withInterval(figure, (value) => decimal(value, 2))}, against 0.50 for a coin toss`;
  const warning = beatsBaseline
    ? ''
    : ' That does not beat the baseline beyond noise, so treat this list as little better than a guess.';
  return `${capitalised(atStage(spec.stage))}, going by ${counted(students, 'held-out student')}, expect ${how}.${warning}`;
}

export function differenceSentences({ shifts, lacking }: Differences): string[] {
  const phrases = shifts.map(({ label, level, shift }) =>
    level
      ? `${quoted(label)} is ${shift > 0 ? 'more' : 'less'} often ${level}`
      : `${quoted(label)} is ${shift > 0 ? 'higher' : 'lower'}`,
  );
  return [
    shifts.length
      ? `These students differ from those trained on, so errors may be larger than that: ${listed(phrases, 4)}.`
      : 'These students are much like those trained on.',
    ...(lacking.length
      ? [
          `Nothing was found for ${listed(lacking.map(quoted), 4)}, which the model uses. Each is taken as average, never as zero.`,
        ]
      : []),
  ];
}

/** How often the 90% intervals held the real mark: by stage, and by protected group at one stage. */
export function coverageBlocks(study: Study, runs: Run[], current: Run): Block[] {
  const actual = study.roster.outcome.values;
  const rowOf = (name: string, { lower, upper }: Run, rows: Rows): Row[] => {
    const held = rows.map((row) => Number(lower![row] <= actual[row] && actual[row] <= upper![row]));
    const width = rows.reduce((total, row) => total + upper![row] - lower![row], 0) / rows.length;
    return rows.length
      ? [
          {
            name,
            students: rows.length,
            width,
            ...estimateCells('held', shareAmong(held, pick(study.roster.foldGroup, rows))),
          },
        ]
      : [];
  };
  const chart = (title: string, rows: Row[]): Block[] => {
    const columns = [
      { key: 'name', label: 'Students' },
      estimateColumn('held', 'Marks inside their interval', 0, true),
      { key: 'width', label: 'Mean width', digits: 1 },
      { key: 'students', label: 'Count', digits: 0 },
    ];
    return rows.length
      ? [
          {
            chart: dotChart({ title, columns, rows }, 'name', 'held', {
              under: guide('x', INTERVAL_LEVEL),
              x: { scale: { zero: false } },
              caption: `The dashed line is the ${percent(INTERVAL_LEVEL)} promised.`,
            }),
          },
        ]
      : [];
  };
  const tested = testedRows(study.roster, current.predictions);
  const byGroup = protectedOf(study)
    .map((variable) => groupingOf(variable))
    .flatMap(({ label, names, of }) =>
      names.flatMap((name, group) =>
        rowOf(
          `${label}: ${name}`,
          current,
          tested.filter((row) => of[row] === group),
        ),
      ),
    );
  return [
    ...chart(
      'Coverage of the intervals by stage',
      runs.flatMap((run) => rowOf(run.spec.stage.name, run, testedRows(study.roster, run.predictions))),
    ),
    ...chart(`Coverage by group, ${atStage(current.spec.stage)}`, byGroup),
  ];
}
