import { quoted } from '../text/format';
import { Problem } from '../text/problem';
import { categoryOf, levelKey, textOf } from './cells';
import { named } from './columns';
import { columnNamed } from './merge';
import type { Use, Values, Variable } from './roster';
import { own, type DataDraft, type Derivation } from './settings';

type Wanted = 'number' | 'date' | 'category' | 'alike';

interface Kind {
  label: string;
  parts: 1 | 2 | 'several';
  wants: Wanted;
  make(parts: Variable[], derivation: Derivation): Values;
}

const combined = ([a, b]: Variable[], combine: (x: number, y: number) => number): Values => ({
  values: a.values
    .map((value, row) => combine(value, b.values[row]))
    .map((value) => (Number.isFinite(value) ? value : NaN)),
});
const worded = ([first]: Variable[], text: (row: number) => string): Values =>
  categoryOf(Array.from(first.values, (_, row) => text(row)));

/** The names of the bands that cut points make. A value at a cut is in the band above it. */
export function bandNames(cuts: number[]): string[] {
  if (!cuts.length) return ['any'];
  return [
    `under ${cuts[0]}`,
    ...cuts.map((cut, i) => (i + 1 < cuts.length ? `${cut} to under ${cuts[i + 1]}` : `${cut} or more`)),
  ];
}

export const bandOf = (value: number, cuts: number[]): number =>
  Number.isNaN(value) ? NaN : cuts.findLastIndex((cut) => value >= cut) + 1;

export const orderedCuts = (cuts: number[] = []): number[] => [...new Set(cuts)].sort((a, b) => a - b);

export const INTERACTION_SIGN = ' × ';

export const derivations: Record<Derivation['kind'], Kind> = {
  difference: {
    label: 'Difference',
    parts: 2,
    wants: 'number',
    make: (parts) => combined(parts, (a, b) => a - b),
  },
  ratio: { label: 'Ratio', parts: 2, wants: 'number', make: (parts) => combined(parts, (a, b) => a / b) },
  'days-between': {
    label: 'Days from one date to another',
    parts: 2,
    wants: 'date',
    make: (parts) => combined(parts, (a, b) => b - a),
  },
  'within-days': {
    label: 'Within some days of',
    parts: 2,
    wants: 'date',
    make: (parts, { days = 0 }) =>
      combined(parts, (a, b) => (Number.isNaN(a - b) ? NaN : Number(Math.abs(a - b) <= days))),
  },
  interaction: {
    label: 'Interaction',
    parts: 2,
    wants: 'alike',
    make: (parts) =>
      parts[0].levels
        ? worded(parts, (row) =>
            parts.every((part) => textOf(part, row))
              ? parts.map((part) => textOf(part, row)).join(INTERACTION_SIGN)
              : '',
          )
        : combined(parts, (a, b) => a * b),
  },
  bands: {
    label: 'Bands',
    parts: 1,
    wants: 'number',
    make(parts, derivation) {
      const cuts = orderedCuts(derivation.cuts);
      const names = bandNames(cuts);
      return worded(parts, (row) => names[bandOf(parts[0].values[row], cuts)] ?? '');
    },
  },
  'level-map': {
    label: 'Map of levels',
    parts: 1,
    wants: 'category',
    make(parts, { map = {} }) {
      const to = new Map(Object.entries(map).map(([level, name]) => [levelKey(level), name]));
      const names = parts[0].levels!.map((level) => to.get(levelKey(level)) ?? level);
      return worded(parts, (row) => names[parts[0].values[row]] ?? '');
    },
  },
  'first-filled': {
    label: 'First that is not blank',
    parts: 'several',
    wants: 'alike',
    make: (parts) =>
      parts[0].levels
        ? worded(parts, (row) => parts.map((part) => textOf(part, row)).find(Boolean) ?? '')
        : {
            values: parts[0].values.map(
              (_, row) => parts.find((part) => !Number.isNaN(part.values[row]))?.values[row] ?? NaN,
            ),
          },
  },
};

/** A derived column is known from the latest stage of its parts, and is protected if any part is. */
export function derive(derivation: Derivation, variables: Variable[], draft: DataDraft): Variable {
  const { name, kind, of } = derivation;
  const { parts: count, wants, make, label } = derivations[kind];
  const refuse = (cause: string): Problem => new Problem(`The derived column ${quoted(name)} ${cause}`);
  if (named(variables, name)) throw refuse('has the name of another column. Rename it.');
  const parts = of.map((part) => columnNamed(variables, part, 'derived'));
  if (count === 'several' ? parts.length < 2 : parts.length !== count)
    throw refuse(`needs ${count === 'several' ? 'at least 2' : count} parts.`);
  if (parts.some(({ type }) => type !== (wants === 'alike' ? parts[0].type : wants))) {
    throw refuse(
      `is a “${label}”, which needs ${wants === 'alike' ? 'columns of one type' : `${wants} columns`}.`,
    );
  }
  const values = make(parts, derivation);
  const type = values.levels ? 'category' : kind === 'first-filled' ? parts[0].type : 'number';
  const knownFrom = Math.max(...parts.map((part) => part.knownFrom), own(draft.knownFrom, name) ?? 0);
  const isProtected = parts.some((part) => part.isProtected) || !!draft.protected?.includes(name);
  // A part that the user has left out may still be used this way; one that is never a predictor may not.
  const isBarred = parts.some(
    (part) => part.use === 'design' || (part.use === 'ignored' && !draft.ignore?.includes(part.name)),
  );
  const uses: [boolean, Use][] = [
    [isBarred || !!draft.ignore?.includes(name), 'ignored'],
    [isProtected && !draft.predictWithProtected, 'protected'],
    [type === 'date', 'date'],
    [knownFrom === Infinity, 'undated'],
  ];
  const dated = parts.flatMap(({ knownDay }) => (knownDay ? [knownDay] : []));
  return {
    ...values,
    name,
    label: own(draft.labels, name) ?? name,
    type,
    group: parts.some(({ group }) => group === 'marks') ? 'marks' : 'background',
    use: uses.find(([holds]) => holds)?.[1] ?? 'predictor',
    isProtected,
    knownFrom,
    knownDay: dated.length
      ? dated[0].map((_, row) => Math.max(...dated.map((days) => days[row]).filter(Number.isFinite)))
      : undefined,
  };
}
