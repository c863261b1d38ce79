/** Digits and the world's alphabets. With `\p{L}`, making every language's lists would hold up the page's opening. */
const IN_A_WORD = '[\\da-zªºÀ-ÖØ-öø-\\u1fff]';

/** Finds any of a list of whole words. Spaces part the words, and an underscore joins those of a phrase. */
export const anyOf = (list: string): RegExp =>
  new RegExp(
    `(?<!${IN_A_WORD})(?:${list.trim().split(/\s+/).join('|').replaceAll('_', '\\s+')})(?!${IN_A_WORD})`,
    'iu',
  );

/** It stands in a text for a name that has been taken out. */
export const MARK = '\uE000';
