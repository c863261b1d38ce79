// Whether the exports of a running term look like its last. Only the user can say that they are.
import type { JoinedTerm } from '../build/term';
import { DAY_MILLISECONDS, dayOf } from '../read/dates';
import { namesOf } from '../roster/columns';
import { isRunning } from '../roster/settings';
import { message, quotedList, type Message } from '../text/message';
import * as words from '../text/words';
import {
  hasFinished,
  isUnmarked,
  SHORTEST_TERM_DAYS,
  signsOfRunning,
  tablesOfTerm,
  workIn,
} from './finished';
import type { Inquiry } from './inquiry';
import type { TermReport } from './reading';

interface Running {
  inquiry: Inquiry;
  term: JoinedTerm;
  report: TermReport;
  hasUnmarked: boolean;
}

/** A class that has done next to nothing for so long has gone, or is on holiday. */
const QUIET_DAYS = 14;

const daysOf = ({ start = '', end = '' }: TermReport): number => dayOf(end) - dayOf(start) + 1;

function lastDayIn({ inquiry, report }: Running): number {
  const downloads = tablesOfTerm(inquiry, report).map(({ downloadedDay = NaN }) => downloadedDay);
  return Math.max(...[...downloads, dayOf(report.days.at(-1)?.date ?? '')].filter(Number.isFinite));
}

/** A recipe names these by their keys, in `runsOn`. */
const SIGNS: Record<string, (running: Running) => Message | undefined> = {
  finalMarked({ term }) {
    const finals = workIn(term).filter(
      (column) => column.meaning !== 'outcome' && words.isFinalWork(column.name) && !isUnmarked(column),
    );
    const columns = quotedList(namesOf(finals), 2);
    return finals.length ? message('weeks.ended.finalMarked', { columns, count: finals.length }) : undefined;
  },
  allMarked({ inquiry, report, hasUnmarked }) {
    const hadUnmarked = inquiry.sightings.some(({ term, hasUnmarked }) => term === report.id && hasUnmarked);
    return hadUnmarked && !hasUnmarked ? message('weeks.ended.allMarked') : undefined;
  },
  pastEnd(running) {
    const { inquiry, report } = running;
    const end = dayOf(report.end ?? '');
    const isGiven = !!inquiry.draft.terms[report.position].end;
    if (!(lastDayIn(running) >= end + (isGiven ? 0 : QUIET_DAYS))) return undefined;
    return message(isGiven ? 'weeks.ended.pastEnd' : 'weeks.ended.quiet', { date: end * DAY_MILLISECONDS });
  },
  asLong({ inquiry: { reading, draft }, report }) {
    const before = reading.terms.findLast(({ position }) => !isRunning(draft.terms[position]));
    if (!before || draft.terms[report.position].end || !(daysOf(report) >= daysOf(before))) return undefined;
    return message('weeks.ended.asLong', { term: draft.terms[before.position].name });
  },
};

/** The list does not wait for the answer: until there is one, the totals are only the marks so far. */
export function askIfEnded(inquiry: Inquiry, term: JoinedTerm, report: TermReport): void {
  const { position } = report;
  const draft = inquiry.draft.terms[position];
  const { name, runsOn = [] } = draft;
  if (!isRunning(draft)) return;
  const against = signsOfRunning(inquiry, term, report);
  const unmarked = against.flatMap(({ columns = [] }) => columns);
  report.finish = { ...hasFinished(position, unmarked), against: against.map(({ evidence }) => evidence) };
  if (inquiry.history || inquiry.takesProposals || !workIn(term).length) return;
  if (against.some(({ isStrong }) => isStrong) || (!draft.end && daysOf(report) < SHORTEST_TERM_DAYS)) return;
  const running = { inquiry, term, report, hasUnmarked: unmarked.length > 0 };
  const signs = Object.entries(SIGNS).flatMap(([id, signIn]) => {
    const evidence = signIn(running);
    return evidence ? [{ id, evidence }] : [];
  });
  if (signs.every(({ id }) => runsOn.includes(id))) return;
  inquiry.ask({
    kind: 'ended',
    text: message('weeks.ended.ask', { term: name }),
    evidence: [...signs, ...against.filter(({ columns }) => columns)].map(({ evidence }) => evidence),
    choices: [
      hasFinished(position, unmarked),
      {
        label: message('ask.marksSoFar'),
        changes: [[['terms', position, 'runsOn'], [...new Set([...runsOn, ...signs.map(({ id }) => id)])]]],
      },
    ],
    holdsUp: false,
  });
}
