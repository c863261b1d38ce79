import type { Vocabulary } from '../text/language';
import { currentLanguage, LANGUAGES } from '../text/languages';
import { isNo, isYes } from '../text/words';

/** The words of the language that is being written. */
export const vocabulary = (): Vocabulary => currentLanguage().vocabulary;

/** For what a user wrote or their files hold, which is in whatever language it is, whichever the page shows. */
export const foundInAnyLanguage = (pick: (words: Vocabulary) => RegExp, text: string): string | undefined =>
  LANGUAGES.map((language) => pick(language.vocabulary).exec(text)?.[0]).find(Boolean);

/** A level such as "Female" says which column it is from; "Yes", "1" and "Other" do not. */
export const isTelling = (level: string): boolean =>
  /\p{L}{4}/u.test(level) &&
  !isYes(level) &&
  !isNo(level) &&
  !foundInAnyLanguage(({ vagueLevel }) => vagueLevel, level);
