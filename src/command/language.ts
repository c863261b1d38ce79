import { codeOf, LANGUAGES, localeAmong, localeFor } from '../text/languages';
import { quotedList } from '../text/message';
import { problem } from '../text/problem';

/** As gettext reads them: LANGUAGE ranks the languages, unless the locale is "C". Windows sets none, and Node knows its locale. */
export function environmentLocale({ LANGUAGE, LC_ALL, LC_MESSAGES, LANG }: NodeJS.ProcessEnv): string {
  const locale = LC_ALL || LC_MESSAGES || LANG;
  if (!locale && process.platform === 'win32')
    return localeFor([new Intl.NumberFormat().resolvedOptions().locale]);
  const isPlain = !locale || /^(C|POSIX)\b/.test(locale);
  return localeFor(isPlain ? [] : [...(LANGUAGE?.split(':') ?? []), locale]);
}

export function localeNamed(language: string | undefined): string | undefined {
  if (language === undefined) return undefined;
  const locale = localeAmong([language]);
  if (locale) return locale;
  const codes = LANGUAGES.map((each) => codeOf(each.locale));
  throw problem('locale.unknown', { language, known: quotedList(codes, undefined, 'or') });
}
