import type { Rule } from '../../decide/rules';
import type { Fact } from '../../explain/fact';
import type { Roster, Stage } from '../../roster/roster';
import { chosenFacts, withRuleFacts } from './choose';
import { classmatesOf } from './classmates';
import type { Pull } from './finding';
import { activityFindings } from './of-activity';
import { columnFindings } from './of-columns';
import { farOutFindings, hasNoRecord, NO_RECORD } from './of-record';
import { ruleFacts } from './of-rules';
import { workFindings } from './of-work';

export interface FactsTask {
  row: number;
  /** That of the student's place on the list. */
  stage: Stage;
  isListed: boolean;
  /** None with no model. */
  pulls?: Pull[];
  rules?: Rule[];
}

/** A source with less than this share of a student's largest pull is no reason of theirs. */
const LEAST_PULL = 0.2;

function factsOfStudent(roster: Roster, { row, stage, isListed, pulls = [], rules = [] }: FactsTask): Fact[] {
  const classmates = classmatesOf(roster, stage, row);
  const least = LEAST_PULL * Math.max(0, ...pulls.map(([, size]) => Math.abs(size)));
  const pulled = new Set(pulls.filter(([, size]) => size > least).map(([source]) => source));
  const ofWork = workFindings(classmates, row, pulled);
  const missed = ofWork.flatMap(({ fact }) => (fact.kind === 'missing' ? fact.items : []));
  const ofColumns = hasNoRecord(classmates.view, row)
    ? [NO_RECORD]
    : [...columnFindings(classmates, row, pulled), ...farOutFindings(classmates, row)];
  const findings = [...ofWork, ...activityFindings(classmates, row, missed), ...ofColumns];
  return withRuleFacts(chosenFacts(findings, pulls, isListed), ruleFacts(classmates, row, rules));
}

/** Every fact is read from the student's own rows. A model only says which of them matter most. */
export const findFacts = (roster: Roster, tasks: FactsTask[]): Fact[][] =>
  tasks.map((task) => factsOfStudent(roster, task));
