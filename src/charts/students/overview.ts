import { groupingOf } from '../../decide/groups';
import { INTERVAL_LEVEL } from '../../evaluate/conformal';
import { shareAmong } from '../../evaluate/estimate';
import { pick, type Rows } from '../../numeric/rows';
import { protectedOf } from '../../results/decision';
import { testedRows } from '../../study/jobs/compare/scores';
import type { Run } from '../../study/runs';
import type { Study } from '../../study/study';
import { decimal, percent } from '../../text/format';
import { say } from '../../text/say';
import { estimateCells, estimateColumn, type Row } from '../../text/table';
import { span } from '../../wording/figures';
import { qualifiedName } from '../../wording/names';
import { stageLabel, stageValues } from '../../wording/stages';
import type { Block } from '../block';
import { countColumn } from '../columns';
import { dotChart, guide } from '../forms';

const MOST_PARTS = 5;
const FEWEST_IN_PART = 10;

/** Fifths of some students from the lowest prediction up, or fewer parts in a small class. Each is named by its range. */
function byPrediction({ predictions }: Run, rows: Rows): [name: string, rows: Rows][] {
  const sorted = rows.toSorted((a, b) => predictions[a] - predictions[b]);
  const count = Math.min(MOST_PARTS, Math.floor(rows.length / FEWEST_IN_PART));
  const parts = Array.from({ length: count }, (_, k): [string, Rows] => {
    const own = sorted.subarray((k * rows.length) / count, ((k + 1) * rows.length) / count);
    return [span(decimal(predictions[own[0]]), decimal(predictions[own.at(-1)!])), own];
  });
  // Predictions that are all alike have no parts to tell apart.
  return new Map(parts).size === count && count > 1 ? parts : [];
}

/** How often the 90% intervals held the real mark: by stage, and at one stage by predicted mark and by protected group. */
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
  const chart = (title: string, rows: Row[], label = say('tables.students')): Block[] => {
    const columns = [
      { key: 'name', label },
      estimateColumn('held', say('students.marksInsideTheirInterval'), 0, true),
      { key: 'width', label: say('students.meanWidth'), digits: 1 },
      countColumn(),
    ];
    return rows.length
      ? [
          {
            chart: dotChart({ title, columns, rows }, 'name', 'held', {
              under: guide('x', INTERVAL_LEVEL),
              x: { scale: { zero: false } },
              caption: say('students.promisedLevel', { level: percent(INTERVAL_LEVEL) }),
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
          qualifiedName(label, name),
          current,
          tested.filter((row) => of[row] === group),
        ),
      ),
    );
  return [
    ...chart(
      say('students.coverageByMark', stageValues(current.spec.stage)),
      byPrediction(current, tested).flatMap(([name, rows]) => rowOf(name, current, rows)),
      say('tables.predictedMark'),
    ),
    ...chart(
      say('students.coverageOfIntervalsByStage'),
      runs.flatMap((run) =>
        rowOf(stageLabel(run.spec.stage), run, testedRows(study.roster, run.predictions)),
      ),
    ),
    ...chart(say('students.coverageByGroup', stageValues(current.spec.stage)), byGroup),
  ];
}
