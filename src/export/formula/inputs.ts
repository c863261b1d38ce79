import { levelKey } from '../../roster/cells';
import { named } from '../../roster/columns';
import { bandNames, INTERACTION_SIGN, orderedCuts } from '../../roster/derived';
import { own, type Derivation } from '../../roster/settings';
import type { Study } from '../../study/study';
import type { Dialect } from './dialects';

/** A variable as an expression: a number has a `value`, and a category says whether it `is` a level. */
export interface Input {
  isBlank: string;
  value: string;
  is(level: string): string;
}

/** What the page reads as a blank in a category, as far as a formula need know. */
const BLANKS = ['', '-', 'NA', 'N/A'];

export const literal = (value: number): string => (value < 0 ? `(${value})` : String(value));

/** The levels that a map of labels sends to a given one. */
function sentTo(map: Record<string, string> | undefined, level: string): string[] {
  const entries = Object.entries(map ?? {});
  const isKept = !entries.some(([from]) => levelKey(from) === levelKey(level));
  return [...entries.filter(([, to]) => to === level).map(([from]) => from), ...(isKept ? [level] : [])];
}

function derivedInput(study: Study, dialect: Dialect, { kind, of, days = 0, cuts, map }: Derivation): Input {
  const { when, all, any, not } = dialect;
  const parts = of.map((name) => inputOf(study, dialect, name));
  const [a, b] = parts;
  const levelsOf = (part: number): string[] => named(study.roster.variables, of[part])!.levels ?? [];
  const either = { isBlank: any(parts.map(({ isBlank }) => isBlank)), value: '', is: () => '' };
  switch (kind) {
    case 'difference':
      return { ...either, value: `(${a.value}-${b.value})` };
    case 'days-between':
      return { ...either, value: `(${b.value}-${a.value})` };
    case 'ratio':
      return { ...either, value: `(${a.value}/${b.value})`, isBlank: any([either.isBlank, `${b.value}=0`]) };
    case 'within-days':
      return { ...either, value: when(`ABS(${a.value}-${b.value})<=${literal(days)}`, '1', '0') };
    case 'interaction': {
      const is = (level: string): string =>
        any(
          levelsOf(0)
            .filter((first) => level.startsWith(first + INTERACTION_SIGN))
            .map((first) => all([a.is(first), b.is(level.slice(first.length + INTERACTION_SIGN.length))])),
        );
      return { ...either, value: `(${a.value}*${b.value})`, is };
    }
    case 'bands': {
      const edges = orderedCuts(cuts);
      const within = (band: number): string[] => [
        ...(band ? [`${a.value}>=${literal(edges[band - 1])}`] : []),
        ...(band < edges.length ? [`${a.value}<${literal(edges[band])}`] : []),
      ];
      return { ...either, is: (level) => all([not(a.isBlank), ...within(bandNames(edges).indexOf(level))]) };
    }
    case 'level-map':
      return { ...either, is: (level) => any(sentTo(map, level).map(a.is)) };
    case 'first-filled':
      return {
        isBlank: all(parts.map(({ isBlank }) => isBlank)),
        value: parts.reduceRight((later, part) => when(part.isBlank, later, part.value), '0'),
        is: (level) =>
          any(
            parts.map((part, i) => all([...parts.slice(0, i).map(({ isBlank }) => isBlank), part.is(level)])),
          ),
      };
  }
}

export function inputOf(study: Study, dialect: Dialect, name: string): Input {
  const derivation = named(study.recipe.derived ?? [], name);
  if (derivation) return derivedInput(study, dialect, derivation);
  const { type } = named(study.roster.variables, name)!;
  if (type !== 'category') return { ...dialect[type](name), is: (level) => dialect.is(name, [level]) };
  const is = (level: string): string => {
    const texts = sentTo(own(study.recipe.columns, name)?.levelLabels, level);
    return texts.length ? dialect.is(name, texts) : dialect.any([]);
  };
  return { isBlank: dialect.is(name, BLANKS), value: '', is };
}
