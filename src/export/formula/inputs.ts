import { levelKey } from '../../roster/cells';
import { named } from '../../roster/columns';
import { bandNames, INTERACTION_SIGN, orderedCuts } from '../../roster/derived';
import type { Derivation } from '../../roster/settings';
import type { Study } from '../../study/study';
import { cellInput, numberInput, type Input } from './cells';
import { literal, type Branch, type Dialect } from './dialect';

function derivedInput(study: Study, dialect: Dialect, derivation: Derivation): Input {
  const { name, kind, of, days = 0, cuts, map = {} } = derivation;
  const { choose, all, any, not } = dialect;
  const parts = of.map((part) => inputOf(study, dialect, part));
  const [a, b] = parts;
  const levelsOf = (variable: string): string[] | undefined =>
    named(study.roster.variables, variable)!.levels;
  const eitherIsBlank = any(parts.map(({ isBlank }) => isBlank));
  const number = (value: string, isBlank = eitherIsBlank): Input => numberInput(dialect, { value, isBlank });
  const category = (is: Input['is'], isBlank = eitherIsBlank): Input => ({ value: '0', isBlank, is });
  switch (kind) {
    case 'difference':
      return number(`(${a.value}-${b.value})`);
    case 'days-between':
      return number(`(${b.value}-${a.value})`);
    case 'ratio':
      return number(dialect.divide(a.value, b.value), any([eitherIsBlank, `${b.value}=0`]));
    case 'within-days':
      return number(choose([[`ABS(${a.value}-${b.value})<=${literal(days)}`, '1']], '0'));
    case 'interaction':
      if (!levelsOf(name)) return number(`(${a.value}*${b.value})`);
      return category((level) =>
        any(
          levelsOf(of[0])!
            .filter((first) => level.startsWith(first + INTERACTION_SIGN))
            .map((first) => all([a.is(first), b.is(level.slice(first.length + INTERACTION_SIGN.length))])),
        ),
      );
    case 'bands': {
      const edges = orderedCuts(cuts);
      const within = (band: number): string[] => [
        ...(band ? [`${a.value}>=${literal(edges[band - 1])}`] : []),
        ...(band < edges.length ? [`${a.value}<${literal(edges[band])}`] : []),
      ];
      return category((level) => all([not(a.isBlank), ...within(bandNames(edges).indexOf(level))]));
    }
    case 'level-map': {
      const to = new Map(Object.entries(map).map(([from, level]) => [levelKey(from), level]));
      const sentTo = (level: string): string[] =>
        levelsOf(of[0])!.filter((from) => (to.get(levelKey(from)) ?? from) === level);
      return category((level) => any(sentTo(level).map(a.is)));
    }
    case 'first-filled': {
      const blanks = parts.map(({ isBlank }) => isBlank);
      const isFirst = (i: number, condition: string): string => all([...blanks.slice(0, i), condition]);
      if (levelsOf(name))
        return category((level) => any(parts.map((part, i) => isFirst(i, part.is(level)))), all(blanks));
      const branches = parts.map((part, i): Branch => [isFirst(i, not(part.isBlank)), part.value]);
      return number(choose(branches, '0'), all(blanks));
    }
  }
}

export function inputOf(study: Study, dialect: Dialect, name: string): Input {
  const derivation = named(study.recipe.derived ?? [], name);
  if (derivation) return derivedInput(study, dialect, derivation);
  const variable = named(study.roster.variables, name)!;
  const writing = study.roster.writings.find(({ column }) => column === variable.name)!;
  return cellInput(dialect, writing, variable);
}
