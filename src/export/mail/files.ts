// Many messages at once. Only those that nothing holds back go in.
import { strToU8, Zip, ZipPassThrough } from 'fflate';
import { oneLine } from '../../outreach/messages/names';
import { nameOf } from '../../results/listing';
import type { Roster } from '../../roster/roster';
import { problem } from '../../text/problem';
import { say } from '../../text/say';
import { wordsOf } from '../../text/spelling';
import { isReady, type Letter } from '../../wording/messages/letters';
import { csvFile } from '../csv';
import { sheetOf, type Field, type Sheet } from '../lists/sheet';
import { mapWithPauses } from '../pause';
import { draftText } from './draft';

/** A zip without the 64-bit extension counts its files in two bytes. */
const MOST_DRAFTS = 65_535;
const LONGEST_STEM = 40;

function readyAmong(letters: Letter[]): Letter[] {
  const ready = letters.filter(isReady);
  if (!ready.length) throw problem('messages.noneReady');
  return ready;
}

/** Of letters and digits alone, so that no name can lead out of a folder. */
export function draftName(roster: Roster, { recipient }: Letter, number = '1'): string {
  const stem = [...wordsOf(nameOf({ roster }, recipient.row)).join('-')].slice(0, LONGEST_STEM).join('');
  return `${number}-${stem}.eml`;
}

async function draftsFile(roster: Roster, letters: Letter[], from: string): Promise<Blob> {
  const ready = readyAmong(letters);
  if (ready.length > MOST_DRAFTS) throw problem('messages.tooManyDrafts', { most: MOST_DRAFTS });
  const parts: BlobPart[] = [];
  const zip = new Zip((fault, part) => {
    if (fault) throw fault;
    parts.push(part as Uint8Array<ArrayBuffer>);
  });
  await mapWithPauses([...ready.entries()], ([i, letter]) => {
    const number = String(i + 1).padStart(String(ready.length).length, '0');
    const entry = new ZipPassThrough(draftName(roster, letter, number));
    zip.add(entry);
    entry.push(strToU8(draftText(letter, from)), true);
  });
  zip.end();
  return new Blob(parts, { type: 'application/zip' });
}

/** A row for each message, whole, with the ids by which another system can find the student. */
function mergeSheet({ identity }: Roster, letters: Letter[]): Promise<Sheet> {
  const byRow = new Map(readyAmong(letters).map((letter) => [letter.recipient.row, letter]));
  const rows = [...byRow.keys()];
  const namings = identity.filter(({ kind, values }) => kind !== 'email' && rows.some((row) => values[row]));
  const fields: Field[] = [
    [say('messages.to'), (row) => byRow.get(row)!.to],
    [say('messages.subject'), (row) => oneLine(byRow.get(row)!.subject)],
    [say('messages.body'), (row) => byRow.get(row)!.body],
    ...namings.map(({ name, values }): Field => [name, (row) => values[row]]),
  ];
  return sheetOf(fields, rows);
}

export interface Batch {
  roster: Roster;
  letters: Letter[];
  from: string;
  workbookFile(sheet: Sheet): Promise<Blob> | Blob;
}

export const mailFiles = {
  drafts: ({ roster, letters, from }: Batch): Promise<Blob> => draftsFile(roster, letters, from),
  merge: async ({ roster, letters, workbookFile }: Batch): Promise<Blob> =>
    workbookFile(await mergeSheet(roster, letters)),
  async 'merge-csv'({ roster, letters }: Batch): Promise<Blob> {
    const { header, rows } = await mergeSheet(roster, letters);
    return csvFile(header, rows, { keepsDigits: true });
  },
};

export type MailId = keyof typeof mailFiles;
