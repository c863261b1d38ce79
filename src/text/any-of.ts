/** Finds any of a list of whole words. Spaces part the words, and an underscore joins those of a phrase. */
export const anyOf = (list: string): RegExp =>
  new RegExp(
    `(?<![\\p{L}\\p{N}])(?:${list.trim().split(/\s+/).join('|').replaceAll('_', '\\s+')})(?![\\p{L}\\p{N}])`,
    'iu',
  );

/** It stands in a text for a name that has been taken out. */
export const MARK = '\uE000';
