import type { Language } from './language';
import { DEFAULT_LOCALE, perLocale } from './locale';
import * as registry from './registry';

export const LANGUAGES: Language[] = Object.values(registry);

/** "es" for "es-MX". */
export const codeOf = (locale: string): string => locale.split('-')[0].toLowerCase();

export const languageOf = (locale: string): Language | undefined =>
  LANGUAGES.find((language) => codeOf(language.locale) === codeOf(locale));

export const currentLanguage = perLocale((locale) => languageOf(locale) ?? registry.en);

/** A tag's language and region, or nothing if it is no tag. "es_MX.UTF-8" is how an environment spells one. */
function partsOf(tag: string): { code: string; region?: string } | undefined {
  const found = /^([a-z]{2,3})(?:[-_][a-z]{4})?(?:[-_]([a-z]{2}|\d{3}))?(?:$|[-_.@])/i.exec(tag.trim());
  return found ? { code: found[1].toLowerCase(), region: found[2]?.toUpperCase() } : undefined;
}

/** The first wanted language that there is, in the first region that is wanted for it. */
export function localeAmong(wanted: readonly string[]): string | undefined {
  const tags = wanted.flatMap((tag) => partsOf(tag) ?? []);
  const code = tags.find((tag) => languageOf(tag.code))?.code;
  if (!code) return undefined;
  const region = tags.find((tag) => tag.code === code && tag.region)?.region;
  return region ? `${code}-${region}` : languageOf(code)!.locale;
}

export const localeFor = (wanted: readonly string[]): string => localeAmong(wanted) ?? DEFAULT_LOCALE;
