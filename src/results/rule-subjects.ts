// What a new rule could be about, among the students on a list.
import type { Rule } from '../decide/rules';
import { textOf } from '../roster/cells';
import type { Variable } from '../roster/roster';
import { isNaming } from '../roster/shown';
import { classmatesOf } from '../score/facts/classmates';
import { itemOf, ruledColumns } from '../score/facts/of-rules';
import { isWork, workOf, type Work } from '../score/facts/work';
import { stageOfRow } from './facts';
import type { Shortlist } from './shortlist';

/** A rule on a grade is offered as one on a mark. */
export type OfferedKind = Exclude<Rule['kind'], 'grade'>;

export interface RuleSubjects {
  kinds: OfferedKind[];
  works: Work[];
  numbers: Variable[];
  categories: { column: Variable; levels: string[] }[];
}

const MOST_LEVELS = 50;

export function ruleSubjectsOf(list: Shortlist): RuleSubjects {
  const { roster } = list.study;
  const rows = [...list.rows];
  const classes = new Set(rows.map((row) => classmatesOf(roster, stageOfRow(list, row), row)));
  const works = [...new Map([...classes].flatMap(workOf).map((work) => [itemOf(work), work])).values()];
  const columns = ruledColumns(roster).filter(
    (each) => each.use !== 'ignored' && !isWork(roster, each) && !isNaming(roster, each),
  );
  const numbers = columns.filter(
    ({ levels, values }) => !levels && rows.some((row) => !Number.isNaN(values[row])),
  );
  const categories = columns
    .filter(({ levels }) => levels && levels.length <= MOST_LEVELS)
    .map((column) => ({
      column,
      levels: [...new Set(rows.map((row) => textOf(column, row)))].filter(Boolean).sort(),
    }))
    .filter(({ levels }) => levels.length);
  const offers: [unknown, OfferedKind[]][] = [
    [roster.activity, ['silent']],
    [works.length, ['mark', 'lacks', 'missing']],
    [numbers.length, ['under', 'over']],
    [categories.length, ['level']],
  ];
  return { kinds: offers.flatMap(([applies, kinds]) => (applies ? kinds : [])), works, numbers, categories };
}
