import { clamp, sortedQuantile } from '../numeric/summary';
import { isoDate } from '../read/dates';
import { naturally } from '../roster/cells';
import { bandNames, bandOf, orderedCuts } from '../roster/derived';
import type { Variable } from '../roster/roster';
import { message, type Text } from '../text/message';

interface Group {
  /** The same for the same group in any term and language. A fair rule knows its groups by it. */
  id: string;
  name: Text;
}

/** Students in groups. Everyone is in one: blanks make a group, and so do the rarest levels together. */
export interface Grouping {
  label: Text;
  /** Names the random stream of its resamples. */
  stream: string;
  ids: string[];
  names: Text[];
  of: Int32Array;
  /** Where the bands of a column of numbers begin. A date is banded by its year. */
  cuts?: number[];
  /** For a crossed pair: the two columns, and each group's place among the groups of each. */
  crossing?: { labels: [Text, Text]; places: [number, number][] };
}

export const groupIds = {
  level: (level: string): string => `level:${level}`,
  smaller: (count: number): string => `smaller:${count}`,
  blank: 'blank',
};

const MOST_GROUPS = 12;
const MOST_UNBANDED = 6;
/** An audit pools no group of this size, unless there are more of them than can be read. */
const LARGE_GROUP = 50;
const MOST_LARGE_GROUPS = 30;

function fromGroups(
  groups: Group[],
  codes: ArrayLike<number>,
  most = MOST_GROUPS,
): Pick<Grouping, 'ids' | 'names' | 'of'> {
  const counts = groups.map(() => 0);
  let blank = 0;
  for (let row = 0; row < codes.length; row++) {
    if (Number.isNaN(codes[row])) blank++;
    else counts[codes[row]]++;
  }
  const present = [...groups.keys()].filter((code) => counts[code]);
  const largest = new Set(present.toSorted((a, b) => counts[b] - counts[a]).slice(0, most - 1));
  const kept = present.length > most ? present.filter((code) => largest.has(code)) : present;
  const rest = present.length - kept.length;
  const all = kept.map((code) => groups[code]);
  if (rest) all.push({ id: groupIds.smaller(rest), name: message('study.smallerGroups', { count: rest }) });
  if (blank) all.push({ id: groupIds.blank, name: message('study.notRecorded') });
  const places = new Map(kept.map((code, place) => [code, place]));
  return {
    ids: all.map(({ id }) => id),
    names: all.map(({ name }) => name),
    of: Int32Array.from(codes, (code) =>
      Number.isNaN(code) ? all.length - 1 : (places.get(code) ?? kept.length),
    ),
  };
}

function fromNames(label: string, names: string[], codes: ArrayLike<number>, most?: number): Grouping {
  const groups = names.map((name) => ({ id: groupIds.level(name), name }));
  return { label, stream: label, ...fromGroups(groups, codes, most) };
}

function fromLevels(label: string, levels: string[], codes: Float64Array, most?: number): Grouping {
  const ordered = levels.toSorted(naturally);
  const places = new Map(ordered.map((level, place) => [level, place]));
  return fromNames(
    label,
    ordered,
    codes.map((code) => places.get(levels[code]) ?? NaN),
    most,
  );
}

export function groupingOf(
  { label, levels, values: read, type }: Variable,
  given?: number[],
  most?: number,
): Grouping {
  if (levels) return fromLevels(label, levels, read, most);
  const values =
    type === 'date' ? read.map((day) => (Number.isNaN(day) ? NaN : Number(isoDate(day).slice(0, 4)))) : read;
  const sorted = values.filter((value) => !Number.isNaN(value)).sort();
  const distinct = [...new Set(sorted)];
  if (!given?.length && distinct.length <= MOST_UNBANDED) {
    return fromNames(
      label,
      distinct.map(String),
      values.map((value) => (Number.isNaN(value) ? NaN : distinct.indexOf(value))),
    );
  }
  const thirds = [1 / 3, 2 / 3].map(
    (share) => distinct.find((value) => value > sortedQuantile(sorted, share)) ?? distinct.at(-1)!,
  );
  const cuts = orderedCuts(given?.length ? given : thirds.map((cut) => Number(cut.toPrecision(4))));
  return {
    ...fromNames(
      label,
      bandNames(cuts),
      values.map((value) => bandOf(value, cuts)),
      most,
    ),
    cuts,
  };
}

/** As `groupingOf`, but every large group stands alone, and so does every band that the user asked for. */
export function auditedGrouping(variable: Variable, given?: number[]): Grouping {
  if (!variable.levels) return groupingOf(variable, given, MOST_LARGE_GROUPS);
  const sizes = variable.levels.map(() => 0);
  for (const code of variable.values) if (!Number.isNaN(code)) sizes[code]++;
  const large = sizes.filter((size) => size >= LARGE_GROUP).length;
  return groupingOf(variable, given, clamp(large + 1, MOST_GROUPS, MOST_LARGE_GROUPS));
}

/** Every combination that occurs. None is pooled, since a pool of unlike combinations describes nobody. */
export function crossed(a: Grouping, b: Grouping): Grouping {
  const width = b.names.length;
  const codes = a.of.map((group, row) => group * width + b.of[row]);
  const present = [...new Set(codes)].sort((x, y) => x - y);
  const placeOf = new Map(present.map((code, place) => [code, place]));
  const places = present.map((code): [number, number] => [Math.floor(code / width), code % width]);
  return {
    label: message('study.crossedColumns', { first: a.label, second: b.label }),
    stream: `${a.stream} and ${b.stream}`,
    ids: places.map(([i, j]) => `${a.ids[i]}, ${b.ids[j]}`),
    names: places.map(([i, j]) => message('study.crossedGroups', { first: a.names[i], second: b.names[j] })),
    of: codes.map((code) => placeOf.get(code)!),
    crossing: { labels: [a.label, b.label], places },
  };
}
