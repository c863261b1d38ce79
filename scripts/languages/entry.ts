// Holds one translated entry to its English.
import { IntlMessageFormat } from 'intl-messageformat';

type Elements = ReturnType<IntlMessageFormat['getAst']>;

/** The parser's numbers for the kinds of element that have a name. */
const KINDS: Record<number, string> = {
  1: 'text',
  2: 'number',
  3: 'date',
  4: 'time',
  5: 'select',
  6: 'number',
};

const parsed = (entry: string, locale: string): Elements =>
  new IntlMessageFormat(entry, locale, {}, { ignoreTag: true }).getAst();

const flattened = (elements: Elements): Elements =>
  elements.flatMap((element) => [
    element,
    ...('options' in element ? Object.values(element.options).flatMap(({ value }) => flattened(value)) : []),
  ]);

const isExact = (key: string): boolean => key.startsWith('=');

/** What an entry does with its values. A count may be a plain number in one language and a plural in another. */
function usesIn(elements: Elements): string[] {
  return elements.flatMap((element) => {
    const kind = KINDS[element.type];
    if (!kind || !('value' in element)) return [];
    const use = kind === 'text' ? element.value : `${element.value}, ${kind}`;
    const uses = [`{${use}}`];
    if ('style' in element && element.style) {
      const { style } = element;
      uses.push(`{${use}, ${typeof style === 'string' ? style : JSON.stringify(style.parsedOptions)}}`);
    }
    if ('options' in element) {
      const keys = Object.keys(element.options).filter((key) => kind === 'select' || isExact(key));
      uses.push(...keys.map((key) => `the case ${key} of {${element.value}}`));
    }
    return uses;
  });
}

function pluralFaults(elements: Elements, locale: string): string[] {
  return elements.flatMap((element) => {
    if (!('pluralType' in element)) return [];
    const known: string[] = new Intl.PluralRules(locale, { type: element.pluralType }).resolvedOptions()
      .pluralCategories;
    return Object.keys(element.options)
      .filter((key) => !isExact(key) && !known.includes(key))
      .map((key) => `has the case ${key} of {${element.value}}, which ${locale} never takes`);
  });
}

/** Each field of a message template with the parts that it stands in. Elsewhere it could be blank. */
function templateUsesIn(elements: Elements): string[] {
  const open: string[] = [];
  const uses = elements.flatMap((element) => {
    if (KINDS[element.type] !== 'text' || !('value' in element)) return [];
    const name = element.value;
    if (name.startsWith('if_')) open.push(`{${name}}`);
    else if (name !== 'end' && name !== 'otherwise')
      return [`{${name}} ${open.length ? `inside ${open.join(' ')}` : 'outside every {if_…}'}`];
    else if (!open.at(-1)?.startsWith('{') && (name === 'otherwise' || !open.length))
      return [`an {${name}} with no {if_…} before it`];
    else if (name === 'end') open.pop();
    else open.push(`the {otherwise} of ${open.pop()}`);
    return [];
  });
  return [...uses, ...open.map((part) => `${part} with no {end}`)];
}

export const isTemplate = (id: string): boolean => /^letters\.\w+\.(subject|body)$/.test(id);

export function entryFaults(id: string, entry: unknown, english: string, locale: string): string[] {
  if (typeof entry !== 'string' || (!entry.trim() && english.trim())) return ['has no text'];
  if (/'[{}#]/.test(entry)) return ['has a straight apostrophe before { } or #, which hides it: write ’'];
  let own: Elements;
  try {
    own = flattened(parsed(entry, locale));
  } catch (cause) {
    return [`does not parse: ${(cause as Error).message}`];
  }
  const [has, wanted] = [own, flattened(parsed(english, 'en'))].map(
    (elements) => new Set([...usesIn(elements), ...(isTemplate(id) ? templateUsesIn(elements) : [])]),
  );
  return [
    ...[...wanted].filter((use) => !has.has(use)).map((use) => `lacks ${use}`),
    ...[...has]
      .filter((use) => !wanted.has(use) && !use.startsWith('the case ='))
      .map((use) => `has ${use}, which the English has not`),
    ...pluralFaults(own, locale),
  ];
}
