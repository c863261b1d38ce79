// The locale that words and numbers are written in just now. No result may read it.

export const DEFAULT_LOCALE = 'en-GB';

let hostLocale = (): string => DEFAULT_LOCALE;
let borrowed: string | undefined;

/** The page gives a function that reads reactive state, so whatever was worded is worded again after a switch. */
export function followLocale(read: () => string): void {
  hostLocale = read;
}

export const currentLocale = (): string => borrowed ?? hostLocale();

/** Words something in another locale. That ends when `work` returns, so it does not reach past an `await`. */
export function inLocale<Result>(locale: string, work: () => Result): Result {
  const before = borrowed;
  borrowed = locale;
  try {
    return work();
  } finally {
    borrowed = before;
  }
}

/** Something that is made once for each locale, when it is first needed. */
export function perLocale<Made>(make: (locale: string) => Made): () => Made {
  const made = new Map<string, Made>();
  return () => {
    const locale = currentLocale();
    if (!made.has(locale)) made.set(locale, make(locale));
    return made.get(locale)!;
  };
}
