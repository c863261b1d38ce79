import { frameAt } from '../../../features/frames';
import { leaksIn } from '../../../features/preparation';
import { pick } from '../../../numeric/rows';
import type { Roster, Stage } from '../../../roster/roster';
import { settledRows } from '../../../score/rows';
import { message, type Message } from '../../../text/message';
import { leakSign, type LeakSign } from '../../../variables/leaks';
import type { RunSpec } from '../../fit/spec';
import { splitAt } from '../../fit/splits';
import { outcomeAt } from './look';

export interface Finding {
  kind: 'leak' | 'twins';
  columns: string[];
  text: Message;
  /** Whether the guard alone keeps the column out, so that the user's word would let it in. */
  isGuarded?: boolean;
}

/** A column may give the outcome away only among those still there, or only before anyone has left. */
function stagesToJudge({ stages, variables }: Roster): Stage[] {
  return stages.filter(({ number }, i) => {
    if (i === 0 || i === stages.length - 1) return true;
    return variables.some(({ knownFrom }) => knownFrom > stages[i - 1].number && knownFrom <= number);
  });
}

export function leaksAt(roster: Roster, spec: RunSpec, stage: Stage): Map<string, LeakSign> {
  const { train } = splitAt(roster, spec, stage, 'all');
  return leaksIn(frameAt(roster, stage, 'no-activity'), train, outcomeAt(roster, train), spec.variables);
}

function leakingPredictors(roster: Roster, spec: RunSpec): Finding[] {
  const signs = new Map<string, LeakSign>();
  for (const stage of stagesToJudge(roster)) {
    for (const [column, sign] of leaksAt(roster, spec, stage))
      if (!signs.has(column)) signs.set(column, sign);
  }
  return [...signs].map(([column, sign]) => ({
    kind: 'leak',
    columns: [column],
    text: message('study.leakLeftOut', { column, sign }),
    isGuarded: true,
  }));
}

/** Columns that predict nothing as things stand, and that the user might yet let in. */
function otherLeaks(roster: Roster): Finding[] {
  const rows = settledRows(roster);
  const outcome = outcomeAt(roster, rows);
  return roster.variables
    .filter(({ name, use }) => use === 'date' || use === 'undated' || name === roster.proposedLeftAt)
    .flatMap(({ name: column, use, values, levels }): Finding[] => {
      const sign = leakSign({ levels, values: pick(values, rows) }, outcome);
      if (!sign) return [];
      const id = use === 'design' ? 'study.leakOfLeaving' : 'study.leakUnused';
      return [{ kind: 'leak', columns: [column], text: message(id, { column, sign }) }];
    });
}

/** Judged on every student with an outcome. Each fit judges again, on its own training rows. */
export function findings(roster: Roster, spec: RunSpec): Finding[] {
  const found = [...leakingPredictors(roster, spec), ...otherLeaks(roster)];
  if (roster.twins) {
    const text = message(spec.validation.folds ? 'study.twinsKeptTogether' : 'study.twinsInOwnFolds');
    found.push({ kind: 'twins', columns: [], text });
  }
  return found;
}
