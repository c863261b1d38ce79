// Deliberately knows nothing of how notes are written: it reads any text, the user's own included.
import { LRUCache } from 'lru-cache';
import { quoted } from '../text/format';
import type { NoteFacts, Reason } from './reason';

const anyOf = (list: string): RegExp =>
  new RegExp(
    `(?<![\\p{L}\\p{N}])(?:${list.trim().split(/\s+/).join('|').replaceAll('_', '\\s+')})(?![\\p{L}\\p{N}])`,
    'iu',
  );
const literal = (text: string): string =>
  text
    .trim()
    .replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')
    .replace(/\s+/g, '\\s+');

/** Unicode classes are slow to compile, and every note of a list looks for the same names. */
const patterns = new LRUCache<string, RegExp>({
  max: 1000,
  memoMethod: (text) => new RegExp(`(?<![\\p{L}\\p{N}])${literal(text)}(?![\\p{L}\\p{N}])`, 'giu'),
});
const whole = (text: string): RegExp => patterns.memo(text);

const NUMBER_WORDS =
  anyOf(`zero one two three four five six seven eight nine ten eleven twelve (thir|four|fif|six|seven|eigh|nine)teen(th)?
  (twen|thir|for|fif|six|seven|eigh|nine)t(y|ieth) hundreds? thousands? millions? dozens? half halves quarters? thirds? twice thrice double triple
  first second fourth fifths? sixth seventh eighth ninth tenths? per_cent percent(age)?s?`);
const SCORES =
  anyOf(`scor(e|es|ed|ing) odds rank(s|ed|ing|ings)? percentiles? (quar|quin)tiles? deciles? probabilit(y|ies) probabl[ey] likelihood (un)?likel(y|ier)
  chances? risks? risky predict(s|ed|ions?)? top bottom shap`);
const PROTECTED =
  anyOf(`he she him his her hers himself herself man men woman women males? females? boys? girls? lady ladies gentlem[ae]n guys? mr mrs ms miss
  mother father sons? daughters? husband wife gender sex age aged race racial ethnic(ity)? religio(n|us) disab(led|ility|ilities) nationality
  pregnan(t|cy) married marital immigrants? foreign(er)?s?`);
const CONCERN = anyOf(
  `concerns? concerning worr(y|ies|ying) problems? weak(ness(es)?)? struggl(e|es|ing) holds?_back holding_back against poor`,
);
const STRENGTH = anyOf(
  `favou?r strengths? strong encouraging helps? helping good positive reassuring going_well`,
);
const HIGH = anyOf(`high(er)? more above greater`);
const LOW = anyOf(`low(er)? less fewer below`);

const MARK = '\uE000';

/** Names in a text are replaced by marks, longest first, so that "Quiz 1" is not found inside "Quiz 1 resit". */
function masked(
  text: string,
  names: { text: string; reason?: Reason }[],
): { rest: string; mentions: typeof names } {
  const found: { at: number; name: (typeof names)[0] }[] = [];
  const lower = text.toLowerCase();
  const ordered = names
    .filter(({ text }) => text.trim() && lower.includes(/\S+/.exec(text)![0].toLowerCase()))
    .sort((a, b) => b.text.length - a.text.length || Number(!!b.reason) - Number(!!a.reason));
  let rest = text;
  for (const name of ordered) {
    rest = rest.replace(
      whole(name.text),
      (match, at: number) => (found.push({ at, name }), MARK.padEnd(match.length, '\uE001')),
    );
  }
  return {
    rest: rest.replaceAll('\uE001', ''),
    mentions: found.sort((a, b) => a.at - b.at).map(({ name }) => name),
  };
}

function wrongDirections(rest: string, reasons: (Reason | undefined)[]): string[] {
  let next = 0;
  return rest.split(/[.!?;]|\b(?:but|while|although|whereas)\b/i).flatMap((clause) => {
    const [isConcern, isStrength] = [CONCERN.test(clause), STRENGTH.test(clause)];
    const parts = clause.split(MARK);
    return parts.slice(1).flatMap((after, i) => {
      const reason = reasons[next++];
      if (!reason) return [];
      // "low attendance", or "attendance is lower than usual".
      const said = `${/\p{L}+\W*$/u.exec(parts[i])?.[0] ?? ''} ${after.split(/,|\band\b/)[0]}`;
      const isWrongWay = (HIGH.test(said) && reason.standing < 0) || (LOW.test(said) && reason.standing > 0);
      const isWrongSide = reason.isConcern ? isStrength && !isConcern : isConcern && !isStrength;
      return isWrongWay || isWrongSide
        ? [`It gives the wrong direction for ${quoted(reason.source.label)}.`]
        : [];
    });
  });
}

/** The rules that a note breaks. None means that it may be shown. */
export function checkNote(note: string, { top, sources, protectedWords, wordings }: NoteFacts): string[] {
  const text = note.normalize('NFKC');
  const reasonOf = (name: string): Reason | undefined => top.find(({ source }) => source.name === name);
  const labels = sources.map(({ name, label }) => ({
    text: label.normalize('NFKC'),
    reason: reasonOf(name),
  }));
  const reworded = sources.map(({ name }) => ({
    text: wordings.get(name)?.wording ?? '',
    reason: reasonOf(name),
  }));
  // Only a variable's own label may hold a number; the user's wording for it may not.
  const labelled = masked(text, labels);
  const outsideLabels = labelled.rest;
  const { rest, mentions } = wordings.size ? masked(text, [...labels, ...reworded]) : labelled;
  const number = /\p{N}+|%/u.exec(outsideLabels) ?? NUMBER_WORDS.exec(outsideLabels);
  const score = SCORES.exec(outsideLabels);
  const personal = PROTECTED.exec(text)?.[0] ?? protectedWords.find((word) => text.search(whole(word)) >= 0);
  return [
    ...new Set([
      ...(number ? [`It has a number: ${quoted(number[0])}.`] : []),
      ...(score ? [`It talks of scores, odds or ranks: ${quoted(score[0])}.`] : []),
      ...(personal ? [`It has a protected attribute or a gendered word: ${quoted(personal)}.`] : []),
      ...mentions
        .filter(({ reason }) => !reason)
        .map(({ text }) => `${quoted(text)} is not among this student’s top five reasons.`),
      ...wrongDirections(
        rest,
        mentions.map(({ reason }) => reason),
      ),
    ]),
  ];
}
