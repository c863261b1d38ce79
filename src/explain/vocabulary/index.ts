import { isNo, isYes } from '../../text/words';
import { english } from './en';

/** The words of the catalogue's language. Another language needs a file with the same keys. */
export const vocabulary = english;

/** A level such as "Female" says which column it is from; "Yes", "1" and "Other" do not. */
export const isTelling = (level: string): boolean =>
  /\p{L}{4}/u.test(level) && !isYes(level) && !isNo(level) && !vocabulary.vagueLevel.test(level);
