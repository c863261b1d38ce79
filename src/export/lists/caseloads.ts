// A workbook for each caseload, with only its own students and columns to fill in.
import { zipSync } from 'fflate';
import {
  digestOf,
  givenMark,
  referenceText,
  shortDigest,
  studentDigest,
} from '../../outreach/workbooks/reference';
import { choiceMark } from '../../outreach/workbooks/typed';
import { FIELDS, markOf, type FormField } from '../../read/layouts/own-workbook';
import { limits } from '../../read/limits';
import { contactsByRow } from '../../results/contacts';
import { factsOf } from '../../results/facts';
import { listedRows } from '../../results/places/caseloads';
import type { Caseload, ThisWeek } from '../../results/this-week';
import { RESULTS, WAYS, type Contact } from '../../results/weeks/contact';
import { enrolledIn } from '../../results/weeks/register';
import { problem } from '../../text/problem';
import { say } from '../../text/say';
import { isStaff } from '../../text/words';
import { dayName, entryParts } from '../../wording/contacts';
import { factsText } from '../../wording/facts';
import type { FormColumn } from '../form';
import { sheetOf, type Field, type Sheet } from './sheet';
import { identityFields, shownFields, weekFields } from './student-fields';

export interface Book extends Caseload {
  label: string;
  file: string;
}

const LONGEST_STEM = 50;
const MOST_EARLIER = 5;
const WIDTHS = { least: 10, most: 45, reference: 22 };

/** Letters and digits alone, in lower case, so that no system alters a name or takes two for one. */
const stemOf = (name: string): string =>
  [
    ...(
      name
        .normalize('NFKC')
        .toLowerCase()
        .match(/[\p{L}\p{M}\p{N}]+/gu) ?? []
    ).join('-'),
  ]
    .slice(0, LONGEST_STEM)
    .join('');

/** One for the whole list, where it is neither split nor dealt. */
export function booksOf(list: ThisWeek): Book[] {
  const rows = list.isCurrent ? [...listedRows(list)] : [];
  if (!rows.length) return [];
  if (!list.caseloads)
    return [{ name: '', rows, label: say('workbooks.wholeList'), file: 'earlymark-caseload.xlsx' }];
  const taken = new Set<string>();
  const spelling = (stem: string): string => stem.toUpperCase().normalize('NFD');
  return list.caseloads.map((caseload) => {
    const label = caseload.name || say('workbooks.nobodys');
    const base = stemOf(label) || 'caseload';
    let stem = base;
    for (let copy = 2; taken.has(spelling(stem)); copy++) stem = `${base}-${copy}`;
    taken.add(spelling(stem));
    return { ...caseload, label, file: `earlymark-${stem}.xlsx` };
  });
}

function earlierText(entries: Contact[] = []): string {
  const lines = entries
    .filter(({ isWithdrawn }) => !isWithdrawn)
    .map((entry) =>
      [dayName(entry.date), ...entryParts(entry, false), entry.text].filter(Boolean).join(' · '),
    )
    .reverse();
  const more =
    lines.length > MOST_EARLIER ? [say('workbooks.moreEntries', { count: lines.length - MOST_EARLIER })] : [];
  return [...lines.slice(0, MOST_EARLIER), ...more].join('\n');
}

const formColumns = (): Record<FormField, FormColumn> => ({
  date: { width: 16, kind: 'date' },
  how: {
    width: 18,
    kind: 'text',
    choices: WAYS.map((way, i) => `${say(`contacts.way.${way}`)} ${choiceMark(i)}`),
  },
  result: {
    width: 24,
    kind: 'text',
    choices: RESULTS.map((result, i) => `${say(`contacts.result.${result}`)} ${choiceMark(i)}`),
  },
  text: { width: 45, kind: 'text' },
  lookAgain: { width: 16, kind: 'date' },
  by: { width: 18, kind: 'text' },
});

function widthOf({ header, rows }: Sheet, place: number): number {
  const longest = rows.reduce(
    (most, row) => Math.max(most, String(row[place] ?? '').length),
    header[place].length / 2,
  );
  return Math.min(WIDTHS.most, Math.max(WIDTHS.least, Math.ceil(longest) + 3));
}

export interface BookRequest {
  list: ThisWeek;
  contacts: Contact[];
  /** The computer's, for a list whose exports have none. */
  date: string;
}

/** It has no risk, none of the user's own notes, and no protected column, even one that the list shows. */
export async function bookSheets({ list, contacts, date }: BookRequest, books: Book[]): Promise<Sheet[]> {
  const { study, place } = list;
  const { roster, recipe } = study;
  const all = books.flatMap(({ rows }) => rows);
  const facts = new Map((await factsOf(list, all)).map((own, i) => [all[i], factsText(own)]));
  const entries = contactsByRow(contacts, roster);
  const guarded = roster.variables
    .filter(({ isProtected }) => isProtected)
    .flatMap(({ name, label }) => [name, label]);
  const isOpen = ([name]: Field): boolean => !guarded.includes(name);
  const others: Field[] = [
    ...shownFields(study).filter(isOpen),
    ...weekFields(list).filter(([name]) => name === say('list.standing')),
    [say('list.facts'), (row) => facts.get(row)],
    [say('workbooks.column.earlier'), (row) => earlierText(entries.get(row))],
  ];
  const ofList = {
    listDate: place?.now.until ?? date,
    list: digestOf(JSON.stringify(place?.now.exports.map(({ stamp }) => stamp).sort() ?? [])).slice(-7),
  };
  const isSplitByStaff = isStaff(recipe.decision.split?.column ?? '');
  const columns = formColumns();

  async function sheetFor({ name, staff, rows }: Book): Promise<Sheet> {
    const by = staff !== undefined || isSplitByStaff ? name : '';
    const identity = identityFields({ ...list, rows: Int32Array.from(rows) });
    const isWhole = ([heading]: Field): boolean => roster.identity.some((each) => each.name === heading);
    const isName = ([heading]: Field): boolean =>
      roster.identity.some((each) => each.name === heading && each.kind === 'name');
    // The first column stays in view.
    const naming = identity.filter(isWhole).sort((a, b) => Number(isName(b)) - Number(isName(a)));
    const given = await sheetOf([...naming, ...others], rows);
    const mark = givenMark(given.header.slice(0, naming.length), given.header.slice(naming.length));
    const referenceOf = (row: number): string =>
      referenceText({ ...ofList, student: studentDigest(enrolledIn(study), row), by: shortDigest(by) });
    return {
      title: given.title,
      header: [
        ...given.header,
        ...FIELDS.map((field) => `${say(`workbooks.column.${field}`)} ${markOf(field)}`),
        `${say('workbooks.column.reference')} ${mark}`,
      ],
      rows: rows.map((row, i) => [
        ...given.rows[i],
        ...FIELDS.map((field) => (field === 'by' && by ? by : null)),
        referenceOf(row),
      ]),
      form: [
        ...given.header.map((_, j): FormColumn => ({ width: widthOf(given, j), kind: 'given' })),
        ...FIELDS.map((field) => columns[field]),
        { width: WIDTHS.reference, kind: 'faint' },
      ],
    };
  }
  return Promise.all(books.map(sheetFor));
}

export async function booksZip(
  request: BookRequest,
  write: (sheet: Sheet) => Promise<Blob> | Blob,
): Promise<Blob> {
  const books = booksOf(request.list);
  const most = limits.filesInArchive;
  if (!books.length) throw problem('workbooks.nobodyListed');
  if (books.length > most) throw problem('workbooks.tooMany', { count: books.length, most });
  const sheets = await bookSheets(request, books);
  const files: Record<string, Uint8Array> = {};
  for (const [i, { file }] of books.entries())
    files[file] = new Uint8Array(await (await write(sheets[i])).arrayBuffer());
  return new Blob([zipSync(files, { level: 0 })], { type: 'application/zip' });
}
