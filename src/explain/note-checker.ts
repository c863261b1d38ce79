// Deliberately knows nothing of how a text was written. It reads generated notes, and anything that is to go to a student.
// The user's own notes never come here.
import { LRUCache } from 'lru-cache';
import { sourceLabel } from '../features/labels';
import { message, type Message } from '../text/message';
import { withoutRepeats } from '../text/format';
import type { NoteFacts, Reason } from './reason';
import { foundInAnyLanguage, vocabulary } from './vocabulary';
import { MARK } from '../text/any-of';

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

function wrongDirections(rest: string, reasons: (Reason | undefined)[]): Message[] {
  let next = 0;
  return rest.split(vocabulary().clauseBreak).flatMap((clause) => {
    const [isConcern, isStrength] = [vocabulary().concern.test(clause), vocabulary().strength.test(clause)];
    const parts = clause.split(MARK);
    return parts.slice(1).flatMap((after, i) => {
      const reason = reasons[next++];
      if (!reason) return [];
      // "low attendance", or "attendance is lower than usual".
      const said = `${/\p{L}+\W*$/u.exec(parts[i])?.[0] ?? ''} ${after.split(vocabulary().itemBreak)[0]}`;
      const isWrongWay =
        (vocabulary().high.test(said) && reason.standing < 0) ||
        (vocabulary().low.test(said) && reason.standing > 0);
      const isWrongSide = reason.isConcern ? isStrength && !isConcern : isConcern && !isStrength;
      return isWrongWay || isWrongSide
        ? [message('notes.wrongDirection', { variable: sourceLabel(reason.source) })]
        : [];
    });
  });
}

/** No generated text may hold a number, a score or a protected word. The first two may stand in a variable's label. */
export function checkGenerated(text: string, outsideLabels: string, protectedWords: string[]): Message[] {
  const number = /\p{N}+|%/u.exec(outsideLabels) ?? vocabulary().numbers.exec(outsideLabels);
  const score = vocabulary().scores.exec(outsideLabels);
  const personal =
    vocabulary().personal.exec(text)?.[0] ?? protectedWords.find((word) => text.search(whole(word)) >= 0);
  const broken: Message[] = [];
  if (number) broken.push(message('notes.hasNumber', { word: number[0] }));
  if (score) broken.push(message('notes.hasScore', { word: score[0] }));
  if (personal) broken.push(message('notes.hasPersonal', { word: personal }));
  return broken;
}

/** The text with a mark in place of each of some names. */
export function withoutNames(text: string, names: string[]): string {
  const normal = (each: string): string => each.normalize('NFKC').replaceAll('’', "'");
  return masked(
    normal(text),
    names.map((name) => ({ text: normal(name) })),
  ).rest;
}

/**
 * Where a text tells a student of a risk, a prediction, a rank or a protected attribute.
 * @param ownNames Of people and pieces of work, which may hold any word.
 */
export function checkForStudent(text: string, ownNames: string[], protectedWords: string[]): Message[] {
  const open = withoutNames(text, ownNames).replaceAll(MARK, '…');
  const rest = withoutNames(open, protectedWords);
  return (['risk', 'prediction', 'rank', 'personal'] as const).flatMap((kind) => {
    const words = foundInAnyLanguage(({ toStudent }) => toStudent[kind], kind === 'personal' ? rest : open);
    return words ? [message(`messages.tells.${kind}`, { words: words.replaceAll(MARK, '…') })] : [];
  });
}

/** The rules that a note breaks. None means that it may be shown. */
export function checkNote(note: string, { top, sources, protectedWords, wordings }: NoteFacts): Message[] {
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
  const broken = checkGenerated(text, outsideLabels, protectedWords);
  for (const { text, reason } of mentions)
    if (!reason) broken.push(message('notes.notTopReason', { variable: text }));
  broken.push(
    ...wrongDirections(
      rest,
      mentions.map(({ reason }) => reason),
    ),
  );
  return withoutRepeats(broken);
}
