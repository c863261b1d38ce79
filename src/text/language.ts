import type { vocabulary } from './en/vocabulary';

/** The words that generated text is checked for. */
export type Vocabulary = typeof vocabulary;

/** All that is written for a language. Numbers, dates, lists, chart axes and the form of a CSV follow from the locale. */
export interface Language {
  /** In the language itself, as the switch shows it. */
  name: string;
  /** For a reader whose browser names no region of this language. It starts with the name of the language's folder. */
  locale: string;
  /** The build holds it to the English one. */
  catalogue: Record<string, string>;
  vocabulary: Vocabulary;
}
