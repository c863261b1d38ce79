import type { Matrix } from '../numeric/matrix';
import { zeroVectors } from '../numeric/products';
import { pick, type Rows } from '../numeric/rows';
import { clamp } from '../numeric/summary';
import { byName } from '../text/format';
import type { FoldMemory } from './fold-memory';
import type { Feature, Frame, Source } from './frame';

type Rule =
  /** The number itself, a blank taking the training mean. */
  | { kind: 'number'; spread: number }
  | { kind: 'blank' }
  | { kind: 'level'; level: string }
  /** Any level but these: one that was rare in training, or that training never saw. */
  | { kind: 'other'; kept: string[] };

/** How one column of a matrix is made. Its training mean stands in where a frame lacks the feature. */
export type EncodedColumn = Rule & { feature: string; source: Source; mean: number };

const MOST_LEVELS = 100;

/** Fewer training rows than this make a level rare, and a feature's blanks not worth a column. */
const fewestRows = (rowCount: number): number => clamp(Math.round(rowCount / 100), 3, 20);

function numberColumns({ name, source, values }: Feature, rows: Rows): EncodedColumn[] {
  let known = 0, total = 0, squares = 0, low = Infinity, high = -Infinity; // prettier-ignore
  for (let i = 0; i < rows.length; i++) {
    const value = values[rows[i]];
    if (Number.isNaN(value)) continue;
    known++;
    total += value;
    squares += value * value;
    if (value < low) low = value;
    if (value > high) high = value;
  }
  const columns: EncodedColumn[] = [];
  const [mean, spread] = [total / known, Math.sqrt(Math.max(0, squares / known - (total / known) ** 2))];
  if (high > low) columns.push({ kind: 'number', feature: name, source, mean, spread });
  // Activity is blank where the files cannot tell of it, which says nothing about a student.
  if (source.group !== 'activity' && known && rows.length - known >= fewestRows(rows.length)) {
    columns.push({ kind: 'blank', feature: name, source, mean: 1 - known / rows.length });
  }
  return columns;
}

function levelColumns({ name, source, values }: Feature, levels: string[], rows: Rows): EncodedColumn[] {
  const counts = new Float64Array(levels.length);
  let blank = 0;
  for (let i = 0; i < rows.length; i++) {
    if (Number.isNaN(values[rows[i]])) blank++;
    else counts[values[rows[i]]]++;
  }
  const common = levels
    .map((level, code) => ({ level, count: counts[code] }))
    .filter(({ count }) => count >= fewestRows(rows.length))
    .sort((a, b) => b.count - a.count)
    .slice(0, MOST_LEVELS)
    .sort((a, b) => byName(a.level, b.level));
  const rare = common.reduce((left, { count }) => left - count, rows.length - blank);
  const column = (rule: Rule, count: number): EncodedColumn => ({
    ...rule,
    feature: name,
    source,
    mean: count / rows.length,
  });
  const columns = [
    ...common.map(({ level, count }) => column({ kind: 'level', level }, count)),
    column({ kind: 'other', kept: common.map(({ level }) => level) }, rare),
    column({ kind: 'blank' }, blank),
  ].filter(({ mean }) => mean > 0);
  // Of two columns, the second says all that the first does.
  return columns.length > 2 ? columns : columns.slice(1);
}

/** Learns from the training rows how to turn features into numbers. What never varies there is dropped. */
export function fitEncoding(frame: Frame, rows: Rows, memory?: FoldMemory): EncodedColumn[] {
  return frame.features.flatMap((feature) => {
    const fit = (): EncodedColumn[] =>
      feature.levels ? levelColumns(feature, feature.levels, rows) : numberColumns(feature, rows);
    return memory && feature.source.isColumn ? memory.recall('encoding', [feature], fit) : fit();
  });
}

function encodeColumn(
  column: EncodedColumn,
  feature: Feature | undefined,
  rows: Rows,
  values: Float64Array,
): Float64Array {
  if (!feature) return values.fill(column.mean);
  pick(feature.values, rows, values);
  if (column.kind === 'number') {
    for (let i = 0; i < values.length; i++) if (Number.isNaN(values[i])) values[i] = column.mean;
    return values;
  }
  const kept = new Set(column.kind === 'other' ? column.kept : []);
  const isOn = Uint8Array.from(feature.levels ?? [], (level) =>
    Number(column.kind === 'level' ? level === column.level : !kept.has(level)),
  );
  for (let i = 0; i < values.length; i++) {
    if (feature.unknown?.[rows[i]]) values[i] = column.mean;
    else if (column.kind === 'blank') values[i] = Number(Number.isNaN(values[i]));
    else values[i] = Number.isNaN(values[i]) ? 0 : isOn[values[i]];
  }
  return values;
}

/** Where blanks have been filled, `original` says where they were. */
export function encode(columns: EncodedColumn[], frame: Frame, rows: Rows, original = frame): Matrix {
  const wanted = new Set(columns.map(({ feature }) => feature));
  const [features, unfilled] = [frame, original].map(
    (each) =>
      new Map(each.features.filter(({ name }) => wanted.has(name)).map((feature) => [feature.name, feature])),
  );
  const room = zeroVectors(columns.length, rows.length);
  return {
    rowCount: rows.length,
    columns: columns.map((column, j) =>
      encodeColumn(
        column,
        (column.kind === 'blank' ? unfilled : features).get(column.feature),
        rows,
        room[j],
      ),
    ),
  };
}
