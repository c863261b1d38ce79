// The user's own rules. The fact by which a student meets one is their reason for being listed.
import { MOST_RULES, type Rule } from '../../decide/rules';
import type { Fact } from '../../explain/fact';
import { pick } from '../../numeric/rows';
import { cached } from '../../read/cache';
import { gradeKey } from '../../read/grades';
import { levelKey, textOf } from '../../roster/cells';
import { named } from '../../roster/columns';
import type { Roster, Variable } from '../../roster/roster';
import { tidy } from '../../text/spelling';
import { tellsOfProtected, type Classmates } from './classmates';
import { normOf, rounded } from './norm';
import { silentFact } from './of-activity';
import { markOf, missingFact, usualOf } from './of-work';
import { classVisitsOf, visitsOf } from './visits';
import { workOf, type Work } from './work';

/** Gives the fact by which a student meets a rule, if they do. */
type Test = (row: number) => Fact | undefined;
type Of<Kind extends Rule['kind']> = Rule & { kind: Kind };

/** No rule may pick students by a protected attribute. */
export const ruledColumns = cached((roster: Roster): Variable[] =>
  roster.variables.filter((each) => each.type !== 'date' && !tellsOfProtected(roster, each)),
);

/** The name by which a rule knows a piece of work. */
export const itemOf = ({ source, label }: Work): string => source ?? label;

const workNamed = (classmates: Classmates, item: string): Work | undefined =>
  workOf(classmates).find((work) => [itemOf(work), work.label].map(tidy).includes(tidy(item)));

function silentTest({ days }: Of<'silent'>, classmates: Classmates): Test | undefined {
  const ofClass = classVisitsOf(classmates);
  if (!ofClass) return undefined;
  return (row) => {
    const own = visitsOf(ofClass, row);
    return !ofClass.activity.unknown[row] && own.idleDays >= days ? silentFact(ofClass, own) : undefined;
  };
}

function missingTest({ count }: Of<'missing'>, classmates: Classmates): Test | undefined {
  const works = workOf(classmates);
  if (!works.length) return undefined;
  return (row) => {
    const fact = missingFact(works, row);
    return fact.items.length >= count ? fact : undefined;
  };
}

/** It waits until most of the class has the work, or it would list everyone on the day of the first mark. */
function lacksTest({ item }: Of<'lacks'>, classmates: Classmates): Test | undefined {
  const work = workNamed(classmates, item);
  if (!work?.isExpected) return undefined;
  return (row) => (work.isSettled(row) ? undefined : missingFact(workOf(classmates), row));
}

function worseThan(points: number, work: Work, item: string): Test {
  return (row) => {
    const value = work.markOf(row);
    if (!(work.badWay * rounded(value - points, 9) > 0)) return undefined;
    if (!Number.isNaN(work.norm.usual)) return { kind: 'mark', ...markOf({ work, value }), ...usualOf(work) };
    return {
      kind: 'level',
      column: item,
      label: work.label,
      level: work.grades?.[value] ?? String(rounded(value)),
    };
  };
}

function markTest({ item, limit, isPercent }: Of<'mark'>, classmates: Classmates): Test | undefined {
  const work = workNamed(classmates, item);
  if (!work || work.grades || (isPercent && !work.outOf)) return undefined;
  return worseThan(isPercent ? (limit * work.outOf!) / 100 : limit, work, item);
}

function gradeTest({ item, grade }: Of<'grade'>, classmates: Classmates): Test | undefined {
  const work = workNamed(classmates, item);
  const place = work?.grades?.findIndex((each) => gradeKey(each) === gradeKey(grade)) ?? -1;
  return place < 0 ? undefined : worseThan(place, work!, item);
}

function columnTest(rule: Of<'under' | 'over' | 'level'>, { view, members }: Classmates): Test | undefined {
  const variable = named(ruledColumns(view.roster), rule.column);
  if (!variable || (rule.kind !== 'level' && variable.levels)) return undefined;
  const names = { column: variable.name, label: variable.label };
  const asText = (row: number): Fact => ({ kind: 'level', ...names, level: textOf(variable, row) });
  if (rule.kind === 'level')
    return (row) => (levelKey(textOf(variable, row)) === levelKey(rule.level) ? asText(row) : undefined);
  const { usual } = normOf(pick(variable.values, members));
  return (row) => {
    const value = variable.values[row];
    if (!(rule.kind === 'under' ? value < rule.limit : value > rule.limit)) return undefined;
    return Number.isNaN(usual) ? asText(row) : { kind: 'value', ...names, value: rounded(value), usual };
  };
}

/** None where the class's files have nothing yet for the rule to go by. */
export const testOf = cached((classmates: Classmates, rule: Rule): Test | undefined => {
  switch (rule.kind) {
    case 'silent':
      return silentTest(rule, classmates);
    case 'missing':
      return missingTest(rule, classmates);
    case 'lacks':
      return lacksTest(rule, classmates);
    case 'mark':
      return markTest(rule, classmates);
    case 'grade':
      return gradeTest(rule, classmates);
    default:
      return columnTest(rule, classmates);
  }
}, MOST_RULES);

export const ruleFacts = (classmates: Classmates, row: number, rules: Rule[]): Fact[] =>
  rules.flatMap((rule) => testOf(classmates, rule)?.(row) ?? []);
