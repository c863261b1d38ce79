import { resourcesOf } from '../build/events';
import { logsOf, type JoinedTerm } from '../build/term';
import { namesOf } from '../roster/columns';
import type { TermSettings } from '../roster/resolved';
import { own } from '../roster/settings';
import { message, quotedList } from '../text/message';
import { nearlySame, plain, wordsOf } from '../text/spelling';
import type { Inquiry } from './inquiry';

const MOST_COMPARED = 300;

/** A name without what changes from term to term: years, and a platform's own item numbers. */
const lasting = (name: string): string =>
  plain(name.replace(/\s*(\(\d{4,}\)|\|\s*\d+)$/, '').replace(/\b20\d\d([-/](20)?\d\d)?\b/g, ''));

interface Matched {
  renamed: Map<string, string>;
  /** Those that no earlier term had. */
  unmatched: string[];
}

function askIfSame(inquiry: Inquiry, unmatched: string[], free: Map<string, string>): void {
  const candidates = [...free]
    .slice(0, MOST_COMPARED)
    .map(([words, name]) => ({ words: wordsOf(words), name }));
  for (const name of unmatched.slice(0, MOST_COMPARED).filter((each) => !own(inquiry.draft.sameAs, each))) {
    const words = wordsOf(lasting(name));
    const earlier = candidates.find((each) => nearlySame(words, each.words))?.name;
    if (!earlier) continue;
    inquiry.ask({
      kind: 'sameName',
      text: message('ask.sameName', { name, earlier }),
      choices: [
        { label: message('ask.same'), changes: [[['sameAs', name], earlier]] },
        { label: message('ask.different'), changes: [[['sameAs', name], name]] },
      ],
      holdsUp: false,
    });
  }
}

/** Matches a term's names to earlier ones, to which it then adds them. */
function matchNames(
  inquiry: Inquiry,
  names: string[],
  earlier: Set<string>,
  renamed = new Map<string, string>(),
): Matched {
  const present = new Set([...names, ...renamed.values()]);
  const free = new Map(
    [...earlier].filter((name) => !present.has(name)).map((name) => [lasting(name), name]),
  );
  for (const name of names.filter((each) => !renamed.has(each))) {
    const same =
      own(inquiry.draft.sameAs, name) ?? (earlier.has(name) || !free.size ? name : free.get(lasting(name)));
    if (same && free.size) free.delete(lasting(same));
    if (same && same !== name) renamed.set(name, same);
  }
  const known = names.map((name) => renamed.get(name) ?? name);
  const unmatched = earlier.size ? names.filter((_, i) => !earlier.has(known[i])) : [];
  askIfSame(inquiry, unmatched, free);
  for (const name of known) earlier.add(name);
  return { renamed, unmatched };
}

export interface TermNames {
  renamed: TermSettings['renamed'];
  newResources: string[];
}

/** Matches each term's columns and resources to those of the terms before it, or of the model. */
export function describeNames(inquiry: Inquiry, terms: JoinedTerm[], termNames: string[]): TermNames[] {
  const { model, draft } = inquiry;
  const columns = new Set(model ? Object.keys(draft.columns ?? {}) : []);
  const resources = new Set(model?.resources);
  let total = model && draft.outcome?.column;
  return terms.map((term, t) => {
    const names = namesOf(term.columns);
    // Each platform has its own name for the total.
    const ownTotal = term.columns.find(({ meaning }) => meaning === 'outcome')?.name;
    const totals = new Map(ownTotal && total && !names.includes(total) ? [[ownTotal, total]] : []);
    const ofColumns = matchNames(inquiry, names, columns, totals);
    total ??= ownTotal && (ofColumns.renamed.get(ownTotal) ?? ownTotal);
    const keys = namesOf(term.columns.filter(({ isKey }) => isKey));
    const fresh = ofColumns.unmatched.filter((name) => !keys.includes(name));
    if (fresh.length && !model)
      inquiry.note(message('data.newColumns', { columns: quotedList(fresh, 4), term: termNames[t] }));
    const ofResources = matchNames(inquiry, [...new Set(logsOf(term).flatMap(resourcesOf))], resources);
    return {
      renamed: {
        columns: Object.fromEntries(ofColumns.renamed),
        resources: Object.fromEntries(ofResources.renamed),
      },
      newResources: ofResources.unmatched,
    };
  });
}
