import { groupingOf } from '../../decide/groups';
import { INTERVAL_LEVEL } from '../../evaluate/conformal';
import { shareAmong } from '../../evaluate/estimate';
import { pick, type Rows } from '../../numeric/rows';
import { protectedOf } from '../../results/decision';
import { testedRows } from '../../study/jobs/compare/scores';
import type { Run } from '../../study/runs';
import type { Study } from '../../study/study';
import { percent } from '../../text/format';
import { say } from '../../text/say';
import { estimateCells, estimateColumn, type Row } from '../../text/table';
import { qualifiedName } from '../../wording/names';
import { stageLabel, stageValues } from '../../wording/stages';
import type { Block } from '../block';
import { countColumn } from '../columns';
import { dotChart, guide } from '../forms';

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
      { key: 'name', label: say('tables.students') },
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
      say('students.coverageOfIntervalsByStage'),
      runs.flatMap((run) =>
        rowOf(stageLabel(run.spec.stage), run, testedRows(study.roster, run.predictions)),
      ),
    ),
    ...chart(say('students.coverageByGroup', stageValues(current.spec.stage)), byGroup),
  ];
}
