import type { Rule } from '../decide/rules';
import { withoutPoints } from '../read/out-of';
import { named } from '../roster/columns';
import type { Roster } from '../roster/roster';
import { say } from '../text/say';
import { itemName } from './facts';

function labelOf({ variables }: Roster, name: string): string {
  const { label = name, outOf } = named(variables, name) ?? {};
  return itemName((outOf && withoutPoints(label)) || label);
}

/** "No activity for 10 days", "Under 50% on Quiz 2". */
export function ruleText(roster: Roster, rule: Rule): string {
  switch (rule.kind) {
    case 'silent':
      return say('rules.silent', rule);
    case 'missing':
      return say('rules.missing', rule);
    case 'lacks':
      return say('rules.lacks', { item: labelOf(roster, rule.item) });
    case 'mark': {
      const values = { item: labelOf(roster, rule.item), limit: rule.limit };
      if (rule.isPercent) return say('rules.percent', values);
      return say(roster.lowerIsBetter ? 'rules.markOver' : 'rules.markUnder', values);
    }
    case 'grade':
      return say('rules.grade', { item: labelOf(roster, rule.item), grade: rule.grade });
    case 'level':
      return say('rules.level', { column: labelOf(roster, rule.column), level: rule.level });
    default:
      return say(`rules.${rule.kind}`, { column: labelOf(roster, rule.column), limit: rule.limit });
  }
}
