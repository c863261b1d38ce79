// Marks that are letters or words. They have an order, and no points.
import { plain } from '../text/spelling';
import { cached } from './cache';
import { readNumbers } from './numbers';
import type { Column } from './table';

export interface Grades {
  /** Every grade of the scale, the worst first. */
  scale: string[];
  /** For each of a column's distinct texts, its place in `scale`; NaN for any that is no grade. */
  ranks: number[];
}

const LETTERS = [...'FEDCBA'].flatMap((letter) => [`${letter}−`, letter, `${letter}+`]).concat('A*');

const NOT_DONE =
  /^(f|fail(ed)?|no pass|incomplete|not (yet )?(complete|competent)|unsatisfactory|suspenso|no apto|reprovado|reprobado|nicht bestanden|non valide)$/;
const DONE = /^(p|pass(ed)?|completed?|competent|satisfactory|aprobado|apto|aprovado|bestanden|valide)$/;
const HONOURS = [/^merit$/, /^distinction$/];
const WORDS = [NOT_DONE, DONE, ...HONOURS];

/** The rest may be stray words, such as “late”. */
const LEAST_SHARE = 0.8;
const MOST_TEXTS = 100;

export const gradeKey = (text: string): string => text.toUpperCase().replace(/\s/g, '').replace(/[-–]$/, '−');

function asLetters(texts: string[]): Grades {
  const ranks = texts.map((text) => LETTERS.indexOf(gradeKey(text)));
  return { scale: LETTERS, ranks: ranks.map((rank) => (rank < 0 ? NaN : rank)) };
}

/** The scale has only the words that the column uses, as it spells them. */
function asWords(texts: string[]): Grades {
  const steps = texts.map((text) => WORDS.findIndex((pattern) => pattern.test(plain(text))));
  const used = [...WORDS.keys()].filter((step) => steps.includes(step));
  return {
    scale: used.map((step) => texts[steps.indexOf(step)]),
    ranks: steps.map((step) => (step < 0 ? NaN : used.indexOf(step))),
  };
}

/** None unless nearly all the cells that hold a word or a number hold a grade of one scale. */
export const gradesOf = cached((column: Column): Grades | undefined => {
  const { values, codes } = column;
  if (values.length > MOST_TEXTS) return undefined;
  const { statuses } = readNumbers(column);
  const marked = codes.filter((code) => statuses[code] === 'text' || statuses[code] === 'number');
  const fits = ({ ranks }: Grades): boolean =>
    marked.filter((code) => ranks[code] >= 0).length >= LEAST_SHARE * marked.length;
  return marked.length ? [asLetters(values), asWords(values)].find(fits) : undefined;
});
