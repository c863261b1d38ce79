import type { Rule } from '../../decide/rules';
import type { Rows } from '../../numeric/rows';
import type { Roster, Stage } from '../../roster/roster';
import { classmatesOf } from './classmates';
import { testOf } from './of-rules';

export interface RulesTask {
  rules: Rule[];
  /** The students at each stage of the list. */
  parts: { stage: Stage; rows: Rows }[];
}

/** For each rule, the students who meet it; none for one that has nothing to go by in any class. */
export function rulesMet(roster: Roster, { rules, parts }: RulesTask): (Rows | undefined)[] {
  return rules.map((rule) => {
    const met: number[] = [];
    let applies = false;
    for (const { stage, rows } of parts)
      for (const row of rows) {
        const test = testOf(classmatesOf(roster, stage, row), rule);
        if (test) applies = true;
        if (test?.(row)) met.push(row);
      }
    return applies ? Int32Array.from(met) : undefined;
  });
}
