import { localeFor } from '../../text/languages';

/** A language, in the region that the browser gives for it. */
export const localeHere = (code: string): string => localeFor([code, ...navigator.languages]);

/** Choices last while the page is open. Nothing is stored. */
class Locales {
  page = $state(localeFor(navigator.languages));
  /** None for the page's. */
  reports = $state<string>();
}

export const locales = new Locales();
