// Tells which English has changed since it was translated.
import { createHash } from 'node:crypto';

/** For each id, a hash of its translation and one of the English that stood when that was first seen. */
export type Fingerprints = Record<string, string>;
type Catalogue = Record<string, string>;

const hash = (text: string): string => createHash('sha256').update(String(text)).digest('hex').slice(0, 6);

/** A new, reworded or confirmed translation is taken to be of today's English. */
export function fingerprintsOf(
  own: Catalogue,
  english: Catalogue,
  before: Fingerprints,
  confirmed: string[] = [],
): Fingerprints {
  const ids = Object.keys(own).filter((id) => id in english);
  return Object.fromEntries(
    ids.sort().map((id) => {
      const stands = before[id]?.startsWith(hash(own[id])) && !confirmed.includes(id);
      return [id, stands ? before[id] : `${hash(own[id])} ${hash(english[id])}`];
    }),
  );
}

export const changedIds = (english: Catalogue, fingerprints: Fingerprints): string[] =>
  Object.keys(fingerprints).filter((id) => !fingerprints[id].endsWith(hash(english[id])));
