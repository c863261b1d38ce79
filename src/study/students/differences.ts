import { encode } from '../../features/encode';
import type { Rows } from '../../numeric/rows';
import { mean } from '../../numeric/summary';
import type { Roster, Stage } from '../../roster/roster';
import { frameAt } from '../fit/frames';
import type { Predictor } from '../fit/predictor';

export interface Differences {
  /** In training standard deviations, largest first. */
  shifts: { label: string; level?: string; shift: number }[];
  /** What the model uses and these students' files lack. */
  lacking: string[];
}

const LEAST_SHIFT = 0.35;
/** In standard errors: high, because every column is looked at. */
const LEAST_SURPRISE = 4;

/** How some students differ from those whom a predictor was trained on. */
export function differences(
  roster: Roster,
  { predictor, stage, rows }: { predictor: Predictor; stage: Stage; rows: Rows },
): Differences {
  const frame = frameAt(roster, stage, predictor.featureSet);
  const { columns } = predictor.preparation;
  const present = new Set(
    frame.features
      .filter(({ values }) => rows.some((row) => !Number.isNaN(values[row])))
      .map(({ name }) => name),
  );
  const largest = new Map<string, Differences['shifts'][0]>();
  encode(columns, frame, rows).columns.forEach((values, j) => {
    const column = columns[j];
    const shift =
      (mean(values) - column.mean) /
      (column.kind === 'number' ? column.spread : Math.sqrt(column.mean * (1 - column.mean)));
    const level =
      column.kind === 'level'
        ? column.level
        : column.kind === 'blank'
          ? 'not recorded'
          : column.kind === 'other'
            ? 'a rare or new value'
            : undefined;
    const isClear =
      Math.abs(shift) >
      Math.max(
        LEAST_SHIFT,
        LEAST_SURPRISE / Math.sqrt(rows.length),
        Math.abs(largest.get(column.source.name)?.shift ?? 0),
      );
    if (isClear && present.has(column.feature))
      largest.set(column.source.name, { label: column.source.label, level, shift });
  });
  return {
    shifts: [...largest.values()].sort((a, b) => Math.abs(b.shift) - Math.abs(a.shift)),
    lacking: [
      ...new Set(columns.filter(({ feature }) => !present.has(feature)).map(({ source }) => source.label)),
    ],
  };
}
