import { rowsWhere } from '../../numeric/rows';
import { message } from '../../text/message';
import { plain } from '../../text/spelling';
import { isHandIn } from '../../text/words';
import { looksLikeDate } from '../dates';
import { atRows, rewritten } from '../dictionary';
import type { Column, Gradings, Meaning, Table } from '../table';
import type { Head, Layout, Narrow } from './layout';
import { accountsIn, BY_STAFF, doneToAccount, GRADED, staffSign } from './moodle-accounts';
import { described, mostly, where, without } from './shaping';

/** The report's columns in their order, each with its header in the languages known. */
const HEADERS = {
  time: /^(time|hora|data e hora|heure|zeit|data ora|tijd)$/,
  actor: /full name|^(nom|nome|nombre) complet|^vollstandiger name|^volledige naam/,
  affected: /affected|afectad|afetad|concerne|betroffen|coinvolto|afectat|^over gebruiker/,
  context: /context|kontext|contesto/,
  component: /^(componente?|composant|komponente)$/,
  event:
    /^(event name|nom(bre|e)? (de l |do |del )?(evento|evenement|esdeveniment)|ereignisname|evento|gebeurtenisnaam)$/,
  description: /^(descri|beschr)/,
  origin: /^(origin|origen|origem|origine|herkunft|oorsprong)$/,
  address: /\bip\b/,
};
type Part = keyof typeof HEADERS;
const PARTS = Object.keys(HEADERS) as Part[];

const ACTOR = "The user with id '";
const ORIGIN = /^(web|ws|cli|restore)$/;

/** Each part's position or −1: by header or, in an unknown language, by where the times and origins lie. */
function positionsIn(head: Head): Record<Part, number> | undefined {
  const { words, cells } = head;
  let found = PARTS.map((part) => words.findIndex((word) => HEADERS[part].test(word)));
  const [time, actor, , context, , event, description] = found;
  if (Math.min(time, context, event) < 0 || Math.max(actor, description) < 0) {
    const first = [0, 1].find((j) => cells(j).length && cells(j).every(looksLikeDate));
    if (first === undefined) return undefined;
    const isLike =
      mostly(cells(first + 7), ORIGIN) || cells(first + 6).some((cell) => cell.startsWith(ACTOR));
    if (!isLike) return undefined;
    found = PARTS.map((_, i) => (first + i < words.length ? first + i : -1));
  }
  return Object.fromEntries(PARTS.map((part, i) => [part, found[i]])) as Record<Part, number>;
}

/** Descriptions stay English in every language, so they tell what was done to a student in an unknown one. */
const DONE_TO_TEXT =
  /^' (updated the grade|deleted the grade|enrolled|unenrolled|(un)?assigned the role|(added|removed) the user)/;
const DONE_TO = '!';
const LONGEST_DEED = 80;
const HANDED_IN_TEXT = /^' has submitted the (submission|attempt)/;
/** Follows the id of someone who handed work in. */
const HANDED_IN = '+';

/** Ids 0 and −1 are nobody's. */
export const personId = (id: string): string => (Number(id) > 0 ? id : '');

export const SYSTEM_ORIGIN = /^(cli|restore)$/i;

const actorId: Narrow = (text) => {
  // On a slice of a longer text, startsWith takes twice as long.
  if (text.indexOf(ACTOR) !== 0) return '';
  const end = text.indexOf("'", ACTOR.length);
  const id = text.slice(ACTOR.length, end);
  // Most rows say "viewed the" of something that is no report, and need no pattern.
  if (text.charAt(end + 2) === 'v' && !'lg'.includes(text.charAt(end + 13))) return id;
  const deed = text.slice(end, end + LONGEST_DEED);
  if (DONE_TO_TEXT.test(deed)) return DONE_TO + doneToAccount(deed, id);
  const sign = staffSign(deed);
  if (sign) return id + sign;
  return HANDED_IN_TEXT.test(deed) ? id + HANDED_IN : id;
};

const DONE_TO_EVENT = new RegExp(
  [
    '^(user graded|grade deleted|user (un)?enrolled|role (un)?assigned|group member (added|removed)|the submission has been graded)',
    '^(utilisateur (evalue|(des)?inscrit)|note supprimee|role (attribue|retire)|membre (ajoute|retire))',
    '^((usuario|utilizador|usuari) (calificado|avaliado|recebeu nota|qualificat|(des)?matriculado|inscrito|dado de baja)|rol (des)?asignado|papel atribuido|(miembro|membro) d\\w+ (un )?grupo)',
    '^(nutzer( in)? (bewertet|in kurs eingeschrieben)|rolle zugewiesen|gruppenmitglied|utente (valutato|iscritto)|gebruiker (beoordeeld|aangemeld in))',
  ].join('|'),
);
const LOGGED_IN_AS = / (?:as|como|als|en tant que|come|com a) (.+)$/;
const PERSON_CONTEXT = /^(user|usuario|utilizador|usuari|utilisateur|nutzer in|utente|gebruiker)$/;

/** A profile page is named after its owner, and a name must never become a predictor. */
function withoutPeople(context: Column, names: Set<string>): Column {
  return rewritten(context, (text) => {
    const [, type = '', name] = /^(.*?)\s*:\s*(.*)$/s.exec(text) ?? [];
    return PERSON_CONTEXT.test(plain(type)) || (names.has(name) && /\p{L}/u.test(name))
      ? `${type}: a profile`
      : text;
  });
}

/** Adds an English word to the names of events that only their descriptions show to be hand-ins. */
function withHandIns(event: Column, description: Column | undefined): Column {
  const isHandedIn = where(description, (text) => text.endsWith(HANDED_IN));
  const codes = new Set<number>();
  for (let row = 0; row < event.codes.length; row++) if (isHandedIn(row)) codes.add(event.codes[row]);
  const unknown = [...codes].map((code) => event.values[code]).filter((name) => !isHandIn(name));
  return rewritten(event, (name) => (unknown.includes(name) ? `${name} (submitted)` : name));
}

/** For a log that has lost its descriptions. */
const GRADING_EVENT = /^(the submission has been graded|question manually graded|die abgabe wurde bewertet)/;

function gradingsIn({ columns, rowCount }: Table, at: Record<Part, number>): Gradings | undefined {
  const isDescribedSo = where(columns[at.description], (text) => text.endsWith(GRADED));
  const isNamedSo = where(columns[at.event], (text) => GRADING_EVENT.test(plain(text)));
  const rows = rowsWhere(rowCount, (row) => isDescribedSo(row) || isNamedSo(row));
  if (!rows.length || !columns[at.context]) return undefined;
  const part = (position: number): Column => atRows(columns[position], rows);
  return {
    resource: part(at.context),
    time: part(at.time),
    affected: columns[at.affected] && part(at.affected),
  };
}

function shape(read: Table, head: Head): Table {
  const at = positionsIn(head)!;
  const meanings: Partial<Record<Part, Meaning>> = {
    time: 'time',
    actor: 'name',
    context: 'resource',
    event: 'event',
    description: 'id',
  };
  const names = new Set(read.columns[at.actor]?.values);
  const isSomeoneElse = (name: string): boolean => {
    const target = LOGGED_IN_AS.exec(name);
    return !!target && (names.has(target[1]) || names.has(name.slice(0, target.index)));
  };
  const isDescribedSo = where(read.columns[at.description], (text) => text.startsWith(DONE_TO));
  const isNamedSo = where(read.columns[at.event], (text) => DONE_TO_EVENT.test(plain(text)));
  const table = without(
    read,
    { reason: message('read.systemEvents'), holds: where(read.columns[at.origin], SYSTEM_ORIGIN) },
    {
      reason: message('read.doneToStudent'),
      holds: (row) => isDescribedSo(row) || isNamedSo(row),
    },
    { reason: message('read.loggedInAs'), holds: where(read.columns[at.actor], isSomeoneElse) },
  );
  const [time, actor, affected, , , event, description] = PARTS.map((part) => read.columns[at[part]]);
  const accounts = accountsIn({ time, event, actor, affected, description });
  return described({ ...table, accounts, gradings: gradingsIn(read, at) }, (column, position) => {
    const part = PARTS.find((each) => at[each] === position);
    const meaning = (part && meanings[part]) ?? 'never';
    if (part === 'actor') return { ...rewritten(column, (name) => (name === '-' ? '' : name)), meaning };
    if (part === 'description')
      return {
        ...rewritten(column, (id) =>
          personId(id.replace(HANDED_IN, '').replace(BY_STAFF, '').replace(GRADED, '')),
        ),
        meaning,
      };
    if (part === 'event') return { ...withHandIns(column, table.columns[at.description]), meaning };
    return part === 'context' ? { ...withoutPeople(column, names), meaning } : { meaning };
  });
}

export const moodleLog: Layout = {
  about: { id: 'moodleLog', label: message('read.moodleLog'), role: 'activity', overlaps: true },
  recognises: (head) => positionsIn(head) !== undefined,
  narrow(head) {
    const { description, address } = positionsIn(head)!;
    return new Map([
      [description, actorId],
      [address, () => ''],
    ]);
  },
  shape,
};
