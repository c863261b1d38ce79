// Format 1 knew a student by the label of their row, and a match by the name of its file.
import * as v from 'valibot';
import { tidyKey } from '../../roster/key-spelling';
import type { Note } from '../../roster/notes';
import { idAlias, keyAlias, keyOfRow, type Match, type Person } from '../../roster/person';
import { byName } from '../../text/format';
import { isClass, namesPerson } from '../../text/words';

const table = v.looseObject({
  file: v.string(),
  role: v.optional(v.string()),
  id: v.optional(v.array(v.string())),
});
const term = v.looseObject({ name: v.string(), tables: v.array(table) });

const project = v.looseObject({
  files: v.array(v.looseObject({ name: v.string() })),
  draft: v.looseObject({ tables: v.optional(v.array(table)), terms: v.optional(v.array(term)) }),
  byHand: v.looseObject({
    matches: v.array(v.object({ file: v.string(), who: v.string(), student: v.nullable(v.string()) })),
  }),
  notes: v.array(v.tuple([v.string(), v.string()])),
  runs: v.unknown(),
});

type Term = v.InferOutput<typeof term>;
type OldMatch = v.InferOutput<typeof project>['byHand']['matches'][0];

/** The place of the part of a compound key that names the person. */
function personPlace(key: string[]): number {
  const named = key.findLastIndex(namesPerson);
  return named >= 0 ? named : key.findLastIndex((name) => !isClass(name));
}

/** Who a row's id stood for in a term, and in which class. */
function studentOf(terms: Term[], position: number, id: string): { person: Person; inClass?: string } {
  const listing = terms[position].tables.find(({ role }) => role === 'students');
  const key = listing && (listing.id ?? []);
  const asRow = keyOfRow(position + 1, id);
  if (key?.length === 0) return { person: { key: asRow, aliases: [] } };
  const parts = key?.length === 1 ? [tidyKey(id)] : id.split('|').map(tidyKey);
  const place = key?.length === parts.length ? personPlace(key) : -1;
  const [own] = parts.splice(place, 1);
  // A project that was not ready to run may not say what its key was.
  const others = key ? [idAlias(own, key.at(place))] : [idAlias(own), keyAlias(asRow)];
  return { person: { key: own, aliases: [keyAlias(own), ...others] }, inClass: parts.join('|') || undefined };
}

function migratedMatch(terms: Term[], { file, who, student }: OldMatch): Match {
  const isIt = (each: Term['tables'][0]): boolean => each.file === file || file.startsWith(`${each.file}/`);
  const position = Math.max(
    0,
    terms.findIndex(({ tables }) => tables.some(isIt)),
  );
  const about = { term: position + 1, column: terms[position].tables.find(isIt)?.id?.join('|'), who };
  return student === null ? { ...about, person: null } : { ...about, ...studentOf(terms, position, student) };
}

/** A person could have a note in each of a term's classes. They become one. */
function migratedNotes(terms: Term[], old: [string, string][]): Note[] {
  const notes = new Map<string, Note>();
  for (const [label, text] of old) {
    // A note written before a second term was added has no term in its label.
    const position = terms.findIndex(({ name }) => terms.length > 1 && label.startsWith(`${name}|`));
    const id = position < 0 ? label : label.slice(terms[position].name.length + 1);
    const term = Math.max(0, position) + 1;
    const { person } = studentOf(terms, term - 1, id);
    const whose = `${term} ${person.aliases.at(-1) ?? person.key}`;
    const earlier = notes.get(whose);
    notes.set(whose, { person, term, text: earlier ? `${earlier.text}\n${text}` : text });
  }
  return [...notes.values()];
}

export const projectOfFormat1 = v.pipe(
  project,
  v.transform(({ draft: given, byHand, notes, runs, ...rest }): unknown => {
    // A draft that named no files used them all.
    const everyFile = rest.files
      .map(({ name }) => name)
      .sort(byName)
      .map((file) => ({ file }));
    const draft = given.terms?.length
      ? given
      : { ...given, terms: undefined, tables: given.tables ?? everyFile };
    const terms = draft.terms ?? [{ name: '', tables: draft.tables! }];
    return {
      ...rest,
      draft,
      byHand: { ...byHand, matches: byHand.matches.map((match) => migratedMatch(terms, match)) },
      notes: migratedNotes(terms, notes),
      results: runs,
    };
  }),
);
