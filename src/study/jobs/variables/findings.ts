import { frameAt } from '../../../features/frames';
import { leaksIn, type Leak, type Leaks } from '../../../features/leaks/guard';
import { leakingItems } from '../../../features/leaks/items';
import { outcomeAmong } from '../../../numeric/outcome';
import { pick } from '../../../numeric/rows';
import type { Roster, Stage } from '../../../roster/roster';
import { settledRows } from '../../../score/rows';
import { message, quotedList, type Message } from '../../../text/message';
import { tidy } from '../../../text/spelling';
import { leakSign } from '../../../variables/leaks';
import type { RunSpec } from '../../fit/spec';
import { splitAt } from '../../fit/splits';

export interface Finding {
  kind: 'leak' | 'twins';
  /** Columns, or an item in a table of marks. */
  columns: string[];
  text: Message;
  /** Whether the guard alone keeps them out, so that the user's word would let them in. */
  isGuarded?: boolean;
}

const MOST_NAMED = 6;

/** A column may give the outcome away only among those still there, or only before anyone has left. */
function stagesToJudge({ stages, variables, marks }: Roster): Stage[] {
  // Any stage may bring new marks.
  if (marks) return stages;
  return stages.filter(({ number }, i) => {
    if (i === 0 || i === stages.length - 1) return true;
    return variables.some(({ knownFrom }) => knownFrom > stages[i - 1].number && knownFrom <= number);
  });
}

export function leaksAt(roster: Roster, spec: RunSpec, stage: Stage): Leaks {
  const { train } = splitAt(roster, spec, stage, 'all');
  return leaksIn(
    frameAt(roster, stage, 'no-activity'),
    train,
    outcomeAmong(roster.outcome, train),
    spec.variables,
  );
}

function leakSentence({ sign, names }: Leak): Message {
  const [column, columns] = [names[0], quotedList(names, MOST_NAMED)];
  switch (sign) {
    case 'values':
    case 'blanks':
      return message('study.leakLeftOut', { column, sign });
    case 'grade':
      return message('study.leakOfGrade', { column });
    case 'item':
      return message('study.leakOfItem', { item: column });
    case 'together':
      return message('study.leakOfModel', { columns, count: names.length });
    case 'beside':
      return message('study.leakBeside', { columns, count: names.length });
    default:
      return message('study.leakOfPair', { columns, sign });
  }
}

function leakingPredictors(roster: Roster, spec: RunSpec): Finding[] {
  const named = new Set<string>();
  const found: Finding[] = [];
  for (const stage of stagesToJudge(roster)) {
    const leaks = leaksAt(roster, spec, stage);
    const fresh = new Set([...leaks].filter(([key]) => !named.has(key)).map(([, leak]) => leak));
    for (const key of leaks.keys()) named.add(key);
    for (const leak of fresh) {
      const columns = leak.names.filter((name) => !spec.variables.knownInTime?.includes(name));
      found.push({ kind: 'leak', columns, text: leakSentence(leak), isGuarded: true });
    }
  }
  return found;
}

/** Columns that predict nothing as things stand, and that the user might yet let in. */
function otherLeaks(roster: Roster): Finding[] {
  const rows = settledRows(roster);
  const outcome = outcomeAmong(roster.outcome, rows);
  return roster.variables
    .filter(({ name, use }) => use === 'date' || use === 'undated' || name === roster.proposedLeftAt)
    .flatMap(({ name: column, use, values, levels }): Finding[] => {
      const sign = leakSign({ levels, values: pick(values, rows) }, outcome);
      if (!sign) return [];
      const id = use === 'design' ? 'study.leakOfLeaving' : 'study.leakUnused';
      return [{ kind: 'leak', columns: [column], text: message(id, { column, sign }) }];
    });
}

/** A final exam whose marks come after the last stage. A later stage, or a shorter delay, would bring them in. */
function lateItems(roster: Roster, named: string[]): Finding[] {
  if (!roster.marks) return [];
  const rows = settledRows(roster);
  return leakingItems(roster.marks, rows, outcomeAmong(roster.outcome, rows))
    .filter((item) => !named.map(tidy).includes(item))
    .map((item) => ({ kind: 'leak', columns: [item], text: message('study.leakOfLateItem', { item }) }));
}

/** Judged on every student with an outcome. Each fit judges again, on its own training rows. */
export function findings(roster: Roster, spec: RunSpec): Finding[] {
  const guarded = leakingPredictors(roster, spec);
  const named = [...guarded.flatMap(({ columns }) => columns), ...(spec.variables.knownInTime ?? [])];
  const found = [...guarded, ...otherLeaks(roster), ...lateItems(roster, named)];
  if (roster.twins) {
    const text = message(spec.validation.folds ? 'study.twinsKeptTogether' : 'study.twinsInOwnFolds');
    found.push({ kind: 'twins', columns: [], text });
  }
  return found;
}
