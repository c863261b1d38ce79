import { afterLastResult, isAmong, SILENT_DAYS, type LeavingParts } from '../../build/leaving';
import type { Population } from '../../build/population';
import { logsOf } from '../../build/term';
import { pick, rowsWhere } from '../../numeric/rows';
import { quantile } from '../../numeric/summary';
import { readTimes } from '../../read/times';
import { byRow, holdsDates } from '../../roster/cells';
import type { OutcomeSettings } from '../../roster/settings';
import { isEnrolled } from '../../text/history-words';
import { message } from '../../text/message';
import * as words from '../../text/words';
import { namesCohorts } from '../cohorts';
import { glanceAt } from '../glance';
import type { Inquiry } from '../inquiry';
import type { Choice } from '../question';

/** Below this share of leavers, results that stop early would change little. */
const STOPPING_SHARE = 0.1;

const DATED_SHARE = 0.8;

const meansLeaving = ({ atRisk = [], event }: OutcomeSettings): boolean =>
  event === 'droppedOut' || atRisk.some(words.isDroppedOut);
const mayMeanLeaving = (outcome: OutcomeSettings): boolean =>
  outcome.passMark === undefined && (meansLeaving(outcome) || outcome.event === 'atRisk');

const YEAR_DAYS = 365;

/** With no cohort, dates of entry show how long each student has been followed. */
export function describeEntered(
  inquiry: Inquiry,
  { columns }: Population,
  outcome: OutcomeSettings,
): string | undefined {
  if (inquiry.history) return undefined;
  const path = ['followUp', 'enteredAt'];
  const { followUp, cohorts } = inquiry.draft;
  const hasCohorts = !!cohorts || columns.some(namesCohorts);
  if (
    followUp?.enteredAt === undefined &&
    inquiry.asksAboutColumns &&
    mayMeanLeaving(outcome) &&
    !hasCohorts
  ) {
    const choices = columns
      .filter((column) => holdsDates(column) && !column.meaning && !words.isProtected(column.name))
      .map((column) => ({ column, glance: glanceAt(column) }))
      .filter(
        ({ glance: { blankShare, range = [0, 0] } }) =>
          blankShare < 1 - DATED_SHARE && range[1] - range[0] > YEAR_DAYS,
      )
      .sort((a, b) => a.glance.blankShare - b.glance.blankShare || a.glance.range![1] - b.glance.range![1])
      .map(({ column, glance }): Choice => ({ label: column.name, glance, changes: [[path, column.name]] }));
    const none: Choice = { label: message('common.none'), changes: [[path, null]] };
    const about = { text: message('history.askEnteredAt'), evidence: [message('history.whyEnteredAt')] };
    if (choices.length)
      inquiry.ask({ kind: 'leaving', ...about, choices: [...choices, none], holdsUp: true });
  }
  return inquiry.columnFor('cohorts', path, columns.filter(holdsDates), inquiry.draft.followUp?.enteredAt)
    ?.name;
}

/** Dates under a header that says nothing may be those of leaving, if the leavers have them. */
export function askForLeavingDates(inquiry: Inquiry, population: Population, outcome: OutcomeSettings): void {
  if (
    !inquiry.asksAboutColumns ||
    inquiry.draft.leftAt !== undefined ||
    inquiry.history ||
    !mayMeanLeaving(outcome)
  )
    return;
  const isLeaver = isAmong(population, outcome.column, outcome.atRisk ?? []);
  const [leavers, others] = [true, false].map((is) =>
    rowsWhere(population.ids.length, (row) => isLeaver(row) === is),
  );
  // Without a date, those still enrolled could only pass for students who never left.
  const hasCurrent = !!outcome.notAtRisk?.some(isEnrolled);
  const dated = population.columns
    .filter((column) => holdsDates(column) && !column.meaning && !words.isBackground(column.name))
    .filter(({ name }) => name !== inquiry.draft.followUp?.enteredAt)
    .flatMap((column) => {
      const days = byRow(column, readTimes(column, undefined, NaN).days);
      const [ours, theirs] = [leavers, others].map((rows) => pick(days, rows).filter(Number.isFinite));
      const isLikely =
        hasCurrent ||
        theirs.length < DATED_SHARE * others.length ||
        quantile(ours, 0.5) > quantile(theirs, 0.75);
      const choice: Choice = {
        label: column.name,
        glance: glanceAt(column),
        changes: [[['leftAt'], column.name]],
      };
      return ours.length >= DATED_SHARE * leavers.length ? [{ choice, isLikely }] : [];
    });
  if (!dated.length) return;
  const those = (isLikely: boolean): Choice[] =>
    dated.filter((each) => each.isLikely === isLikely).map(({ choice }) => choice);
  const none: Choice = { label: message('common.none'), changes: [[['leftAt'], null]] };
  const choices = [...those(true), none, ...those(false)];
  inquiry.ask({
    kind: 'leaving',
    text: message('history.askLeftAt'),
    evidence: [message('history.whyInfer')],
    choices,
    holdsUp: true,
  });
}

/** The outcome's values whose day of leaving is to be inferred. Otherwise those long gone would count as caught. */
export function describeInferred(inquiry: Inquiry, population: Population, settings: LeavingParts): string[] {
  const { column, atRisk = [], event } = settings.outcome;
  const named = atRisk.filter(words.isDroppedOut);
  if (!mayMeanLeaving(settings.outcome)) return [];
  const values = named.length && event !== 'droppedOut' ? named : atRisk;
  if (inquiry.draft.followUp?.infersLeaving === undefined && inquiry.asksAboutColumns) {
    const leavers = rowsWhere(population.ids.length, isAmong(population, column, values));
    const hasLog = population.terms.some((term) => logsOf(term).length);
    const days = hasLog ? undefined : afterLastResult(population, settings);
    const count = days ? leavers.filter((row) => !Number.isNaN(days[row])).length : leavers.length;
    if (count <= STOPPING_SHARE * leavers.length) return [];
    const path = ['followUp', 'infersLeaving'];
    const yes = hasLog
      ? message('history.infer.byActivity', { days: SILENT_DAYS })
      : message('history.infer.byResults', { count });
    const choices: Choice[] = [
      { label: yes, changes: [[path, true]] },
      { label: message('history.infer.no'), changes: [[path, false]] },
    ];
    inquiry.ask({
      kind: 'leaving',
      text: message('history.askInfer'),
      evidence: [message('history.whyInfer')],
      choices: meansLeaving(settings.outcome) ? choices : choices.toReversed(),
      holdsUp: true,
    });
  }
  return inquiry.draft.followUp?.infersLeaving ? values : [];
}
