import type { Predictor } from '../../model/predictor';
import { runBehind, type Risks } from '../../results/risks';
import { isPresent } from '../../roster/as-of';
import type { Stage } from '../../roster/roster';
import { hasOutcome } from '../../score/rows';
import type { Study } from '../../study/study';
import { say } from '../../text/say';
import type { DataTable } from '../../text/table';
import { stageLabel } from '../../wording/stages';

const MOST_ROWS = 8;

/** Students from the whole range of the list's risks: current ones, where there are any. */
function examples({ roster }: Study, stage: Stage, { risks, runOf }: Risks): Int32Array {
  const scored = [...risks.keys()].filter((row) => runOf[row] >= 0 && isPresent(roster, stage, row));
  const current = scored.filter((row) => !hasOutcome(roster, row));
  const rows = (current.length ? current : scored).sort((a, b) => risks[b] - risks[a]);
  const length = Math.min(MOST_ROWS, rows.length);
  const step = (rows.length - 1) / Math.max(1, length - 1);
  return Int32Array.from({ length }, (_, i) => rows[Math.round(i * step)]);
}

export interface Example {
  row: number;
  formula: number;
  list: number;
  listStage: Stage;
}

/** What the formula and the list say of a few students: their marks, or their risks. */
export async function besideList(
  study: Study,
  stage: Stage,
  predictor: Predictor,
  list: Risks,
  signal?: AbortSignal,
): Promise<Example[]> {
  const rows = examples(study, stage, list);
  const { predictions } = await study.run('scoreRows', { predictor, stage, rows }, { signal });
  return Array.from(rows, (row, i) => {
    const run = runBehind(list, row);
    const listed = study.roster.outcome.kind === 'mark' ? run.predictions : list.risks;
    return { row, formula: predictions[i], list: listed[row], listStage: run.spec.stage };
  });
}

export function besideListTable({ roster }: Study, shown: Example[], hidesNames: boolean): DataTable {
  const { kind } = roster.outcome;
  const figure = { digits: 1, percent: kind === 'risk' };
  return {
    title: say('formula.besideList', { kind }),
    columns: [
      { key: 'student', label: say('formula.student') },
      { key: 'formula', label: say('formula.byFormula'), ...figure },
      { key: 'list', label: say('formula.onList'), ...figure },
      { key: 'stage', label: say('formula.listStage') },
    ],
    rows: shown.map(({ row, formula, list, listStage }) => ({
      student: hidesNames ? say('stepStudents.anonymous', { number: String(row + 1) }) : roster.ids[row],
      formula,
      list,
      stage: stageLabel(listStage),
    })),
  };
}
