import type { Messages } from '../../outreach/messages/kept';
import { languageOf } from '../../text/languages';
import { currentLocale, inLocale } from '../../text/locale';
import type { Text } from '../../text/message';
import { worded } from '../../text/say';

/** A project from a later release may name a language that this one lacks. */
export const studentsLocale = ({ locale }: Pick<Messages, 'locale'>): string =>
  locale && languageOf(locale) ? locale : currentLocale();

/** Every word that a student reads comes through here, since their language need not be the page's. */
export const forStudents = (locale: string, text: Text): string => inLocale(locale, () => worded(text));
