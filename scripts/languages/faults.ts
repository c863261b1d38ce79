// Holds a language to the English.
import { en } from '../../src/text/en/language';
import type { Language, Vocabulary } from '../../src/text/language';
import { tidy } from '../../src/text/spelling';
import { entryFaults, isTemplate } from './entry';

export interface Fault {
  kind: 'missing' | 'extra' | 'malformed' | 'changed';
  id: string;
  detail?: string;
}

type Catalogue = Language['catalogue'];

const malformed = (id: string, detail: string): Fault => ({ kind: 'malformed', id, detail });

function unmatched(own: object, english: object): Fault[] {
  const only = (kind: Fault['kind'], one: object, other: object): Fault[] =>
    Object.keys(one).flatMap((id) => (id in other ? [] : [{ kind, id }]));
  return [...only('missing', english, own), ...only('extra', own, english)];
}

/** A user types these in a template, between braces, and each must lead back to one tag. */
function tagFaults(catalogue: Catalogue): Fault[] {
  const tags = Object.entries(catalogue).filter(([id]) => /^messages\.(field|if|tag)\./.test(id));
  const faults = tags.flatMap(([id, label]) => {
    const [first] = tags.find(([, other]) => tidy(other) === tidy(label))!;
    return first === id ? [] : [malformed(id, `reads the same as ${first}`)];
  });
  const lacks = catalogue['messages.ifLacks'];
  if (lacks && !/[“„«]\s?\{work\}\s?[”“»]/.test(lacks))
    faults.push(malformed('messages.ifLacks', 'needs quotation marks round {work}'));
  return faults;
}

export function catalogueFaults(catalogue: Catalogue, locale: string): Fault[] {
  const faults = Object.entries(catalogue).flatMap(([id, entry]) =>
    id in en.catalogue
      ? entryFaults(id, entry, en.catalogue[id], locale).map((detail) => malformed(id, detail))
      : [],
  );
  return [...unmatched(catalogue, en.catalogue), ...faults, ...tagFaults(catalogue)];
}

/** Every list of words, under a name such as "vocabulary.replies.date". */
const listsIn = (words: unknown, path = 'vocabulary'): [string, unknown][] =>
  words && typeof words === 'object' && !(words instanceof RegExp)
    ? Object.entries(words).flatMap(([key, inner]) => listsIn(inner, `${path}.${key}`))
    : [[path, words]];

function listFaults(vocabulary: Vocabulary): Fault[] {
  const [own, english] = [vocabulary, en.vocabulary].map((words) => Object.fromEntries(listsIn(words)));
  const faults = Object.entries(own).flatMap(([id, list]) => {
    const model = english[id];
    if (!(model instanceof RegExp)) return [];
    if (!(list instanceof RegExp)) return [malformed(id, 'is no regular expression')];
    if (list.global !== model.global) return [malformed(id, 'differs from the English in the flag g')];
    return ''.search(list) < 0 ? [] : [malformed(id, 'matches an empty text')];
  });
  return [...unmatched(own, english), ...faults];
}

/** The language's own templates and prompt must get past its own checker. */
export function vocabularyFaults({ catalogue, vocabulary }: Language): Fault[] {
  const faults = listFaults(vocabulary);
  if (faults.length) return faults;
  for (const [id, entry] of Object.entries(catalogue).filter(([id]) => isTemplate(id))) {
    const text = entry
      .normalize('NFKC')
      .replaceAll('’', "'")
      .replace(/\{\w+\}/g, '…');
    for (const [kind, list] of Object.entries(vocabulary.toStudent)) {
      const words = list.exec(text)?.[0];
      if (words) faults.push(malformed(id, `says “${words}”, which vocabulary.toStudent.${kind} forbids`));
    }
  }
  const prompt = catalogue['prompts.prompt']?.normalize('NFKC').split('\n');
  if (prompt && !prompt.some((line) => vocabulary.replies.subjectLine.exec(line)?.[1]))
    faults.push(malformed('prompts.prompt', 'has no line that vocabulary.replies.subjectLine reads'));
  return faults;
}

export const languageFaults = (language: Language): Fault[] => [
  ...catalogueFaults(language.catalogue, language.locale),
  ...vocabularyFaults(language),
];
