/** The same text however its letter case, spacing, apostrophes and Unicode form were saved. */
export const tidy = (text: string): string =>
  text.normalize('NFKC').toLowerCase().replace(/[‘’`]/g, "'").replace(/\s+/g, ' ').trim();

/** Lower-case words without accents or punctuation: "studentNúmero_2" gives "student numero 2". */
export const plain = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/(\p{Ll})(\p{Lu})|(\p{L})(\d)/gu, '$1$3 $2$4')
    .toLowerCase()
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim();

/** A tidy key, also without its leading zeros and with the words of a name in a fixed order. */
export const loose = (tidied: string): string =>
  tidied
    .split('|')
    .map((part) =>
      part
        .replace(/^#/, '')
        .replace(/^0*(\d+?)(\.0+)?$/, '$1')
        .split(/[ ,]+/)
        .sort()
        .join(' '),
    )
    .join('|');

/** Whether one text becomes the other by one letter added, dropped, changed or swapped with the next. */
function oneSlipApart(a: string, b: string): boolean {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  const restsAgree = (skipA: number, skipB: number): boolean => a.slice(at + skipA) === b.slice(at + skipB);
  const swapped = a[at] === b[at + 1] && a[at + 1] === b[at] && restsAgree(2, 2);
  return restsAgree(1, 1) || restsAgree(1, 0) || restsAgree(0, 1) || swapped;
}

const SHORTEST_WITH_SLIP = 6;

/** Whether two lists of plain words may be one name: but for a word more, or a slip outside their digits. */
export function nearlySame(a: string[], b: string[]): boolean {
  if (!a.length || !b.length) return false;
  const onlyA = a.filter((word) => !b.includes(word));
  const onlyB = b.filter((word) => !a.includes(word));
  if ([...onlyA, ...onlyB].some((word) => /\d/.test(word))) return false;
  if (!onlyA.length && !onlyB.length) return true;
  if (!onlyA.length || !onlyB.length) return Math.min(a.length, b.length) >= 2;
  return a.join('').length >= SHORTEST_WITH_SLIP && oneSlipApart(onlyA.join(''), onlyB.join(''));
}

/** Whether two names have a word in common. “Student 1” and “Student 2” are no names. */
export const sharesWord = (a: string[], b: string[]): boolean =>
  a.some((word) => b.includes(word)) && ![...a, ...b].some((word) => /\d/.test(word));

export const wordsOf = (text: string): string[] => plain(text).split(' ').filter(Boolean);

/** Moodle puts a resource's type before its name, as in “Quiz: Week 1”. */
export const plainWithoutType = (name: string): string => plain(name.replace(/^.*?:/, ''));
