import { nearlySame, plain, wordsOf } from '../text/spelling';
import type { Question } from './prepared';
import { own } from './settings';

const MOST_COMPARED = 300;

/** A name without what changes from term to term: years, and a platform's own item numbers. */
const lasting = (name: string): string =>
  plain(name.replace(/\s*(\(\d{4,}\)|\|\s*\d+)$/, '').replace(/\b20\d\d([-/](20)?\d\d)?\b/g, ''));

/** Matches each term's resources, or its columns, to those of the terms before it. */
export class Names {
  private readonly earlier: Set<string>;

  constructor(
    known: string[],
    private readonly sameAs: Record<string, string> | undefined,
    private readonly ask: (question: Question) => void,
  ) {
    this.earlier = new Set(known);
  }

  /** Each name as it is to be known, and those that no earlier term had. */
  match(names: string[]): { known: Map<string, string>; unmatched: string[] } {
    const present = new Set(names);
    const free = new Map(
      [...this.earlier].filter((name) => !present.has(name)).map((name) => [lasting(name), name]),
    );
    const known = new Map<string, string>();
    for (const name of names) {
      const same = own(this.sameAs, name) ?? (this.earlier.has(name) ? name : free.get(lasting(name)));
      if (same) free.delete(lasting(same));
      known.set(name, same ?? name);
    }
    const unmatched = this.earlier.size ? names.filter((name) => !this.earlier.has(known.get(name)!)) : [];
    const candidates = [...free]
      .slice(0, MOST_COMPARED)
      .map(([words, name]) => ({ words: wordsOf(words), name }));
    for (const name of unmatched.slice(0, MOST_COMPARED).filter((each) => !own(this.sameAs, each))) {
      const words = wordsOf(lasting(name));
      const candidate = candidates.find((each) => nearlySame(words, each.words))?.name;
      if (candidate)
        this.ask({
          kind: 'same-name',
          name,
          candidate,
          text: `Is “${name}” the same as the earlier “${candidate}”?`,
        });
    }
    for (const name of known.values()) this.earlier.add(name);
    return { known, unmatched };
  }
}
