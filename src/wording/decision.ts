import type { Audit } from '../decide/audit';
import { valueOf } from '../decide/list';
import { expectedOf } from '../results/listing';
import type { ContactList } from '../results/lists';
import type { Evidence } from '../study/conduct';
import { isFlatRun } from '../study/runs';
import type { Study } from '../study/study';
import { percent } from '../text/format';
import { quotedList } from '../text/message';
import { say } from '../text/say';
import { money, paragraph } from './figures';
import { countsOf, hasSmallCounts, precisionOf } from './list-counts';
import { outcomeWords, remedyName } from './names';
import { isSmall } from './small-counts';
import { listValues } from './stages';

/** The range of those caught, where it says no more than that under `minimum` were contacted without need. */
function boundedReach(list: ContactList, minimum: number): { least: number; most: number } | undefined {
  const { students, atRisk, flagged, needless } = countsOf(list);
  const [least, most] = [flagged - minimum + 1, flagged - 1];
  // The other three counts must be large all through the range, or they would narrow it.
  const smallestOther = Math.min(least, atRisk - most, students - atRisk - minimum + 1);
  return minimum > 2 && isSmall(minimum, needless) && smallestOther >= minimum ? { least, most } : undefined;
}

function reachSentence(study: Study, list: ContactList, minimum: number): string | undefined {
  const values = { ...countsOf(list), ...listValues(list), outcome: outcomeWords(study) };
  if (!hasSmallCounts(list, minimum)) return say('decision.reach', values);
  const bounds = boundedReach(list, minimum);
  return bounds && say('decision.boundedReach', { ...values, ...bounds });
}

export function waitingSentence({ waiting, sizes }: ContactList, minimum = 0): string {
  if (!waiting.length || isSmall(minimum, sizes.waiting, waiting.length - sizes.waiting)) return '';
  return say('decision.waiting', { students: waiting.length, flagged: sizes.waiting });
}

export function decisionAnswer(study: Study, list: ContactList, minimum = 0): string {
  if (list.runs.every(isFlatRun)) return say('decision.byLot', listValues(list));
  const { students, atRisk, flagged, byChance } = countsOf(list);
  if (!students) return waitingSentence(list, minimum) || say('decision.tooShort');
  if (!atRisk) return say('decision.nobodyAtRisk', { students, outcome: outcomeWords(study) });
  if (!flagged)
    return paragraph(
      say('decision.empty'),
      list.settings.cutoff === 'value' && say('decision.noContactPays'),
    );
  const reach = reachSentence(study, list, minimum);
  if (!reach) return say('decision.reachHidden', { minimum });
  const isChance = precisionOf(study, list).lower <= atRisk / students && flagged < students;
  return paragraph(
    reach,
    say(isChance ? 'decision.likeChance' : 'decision.byChance', { count: Math.round(byChance) }),
  );
}

export function costSentence(list: ContactList, minimum: number): string {
  const { benefit, successRate, contactCost, currency } = list.settings;
  const { caught, flagged } = countsOf(list);
  const prices = say('decision.prices', {
    cost: money(contactCost, currency),
    share: percent(successRate),
    benefit: money(benefit, currency),
  });
  if (!flagged || hasSmallCounts(list, minimum)) return prices;
  return paragraph(
    prices,
    say('decision.worth', {
      cost: money(flagged * contactCost, currency),
      value: money(valueOf(caught, flagged, list.settings), currency),
    }),
  );
}

function listAdvice(study: Study, evidence: Evidence, list: ContactList): string {
  const { run, remedy } = list;
  if (!expectedOf(study, evidence, run.spec)?.beatsBaseline) return say('decision.doNotRation');
  const when = listValues(list);
  return remedy === 'none'
    ? say('decision.drawUp', when)
    : say('decision.drawUpWithRemedy', { ...when, remedy: remedyName(remedy) });
}

export function advice(study: Study, evidence: Evidence, list: ContactList, audits: Audit[]): string[] {
  const unfair = audits.filter(({ lists }) => lists[0].verdicts.recall?.isClear).map(({ label }) => label);
  const steps = [listAdvice(study, evidence, list)];
  if (unfair.length) steps.push(say('decision.compareRemedies', { columns: quotedList(unfair) }));
  return [...steps, say('decision.keepOtherRoutes')];
}
