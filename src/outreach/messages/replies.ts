// Finds a language model's replies in whatever was pasted or piped back, and judges each.
import { vocabulary } from '../../explain/vocabulary';
import { message, type Message } from '../../text/message';
import { problem } from '../../text/problem';
import { FIELDS } from './fields';
import type { Wording, Words } from './kept';
import { checkReply } from './reply-checker';

export const MOST_CHARACTERS = 200_000;

/** What a reply is headed by, so that several can be told apart. */
export const labelOf = (pattern: string): string => `EM-${pattern}`;

const LABEL = /\bEM-([a-z]+(?:-[a-z]+)*)/i;
const FENCE_OR_RULE = /^(```|~~~|[-=_*]{3,}$)/;
const TAG = /\{{1,3} ?(\w[\w ]{0,30}?) ?\}{1,3}/g;

const fieldLike = (name: string): string | undefined =>
  FIELDS.find((field) => field.toLowerCase() === name.replace(/[ _]/g, '').toLowerCase());

/** The lines without a chat's marks: quoting, bold, escapes, unseen characters, and any reasoning before the answer. */
function plainLines(text: string): string[] {
  return text
    .split('</think>')
    .at(-1)!
    .replace(/\*\*|\\(?=[{}_.!-])|\p{Cf}/gu, '')
    .replace(TAG, (tag, name: string) => (fieldLike(name) ? `{{${fieldLike(name)}}}` : tag))
    .split(/\r\n?|\n/)
    .map((line) => line.replace(/^[\s>#]+/, '').trimEnd())
    .map((line) => (FENCE_OR_RULE.test(line) ? '' : line.replace(/[`\p{Cc}]/gu, '')));
}

interface Found extends Words {
  label?: string;
}

/** A reply runs from its subject to the sender's name, so what a chat says before and after is dropped. */
function repliesIn(text: string): Found[] {
  const found: { label?: string; subject: string; lines: string[] }[] = [];
  let label: string | undefined;
  let isOpen = false;
  for (const line of plainLines(text)) {
    const [named, subject] = [LABEL.exec(line)?.[1], vocabulary().replies.subjectLine.exec(line)?.[1]];
    if (subject !== undefined) found.push({ label, subject, lines: [] });
    else if (isOpen && !named) found.at(-1)!.lines.push(line);
    if (named || subject !== undefined) [label, isOpen] = [named, subject !== undefined];
    else if (line.endsWith('{{senderName}}')) isOpen = false;
  }
  return found.map(({ lines, ...rest }) => ({
    ...rest,
    body: lines
      .join('\n')
      .replace(/\n{3,}/g, '\n\n')
      .trim(),
  }));
}

export interface Verdicts {
  accepted: Wording[];
  /** With no pattern where the reply does not say which prompt it answers. */
  refused: { pattern?: string; reasons: Message[] }[];
}

/** Of several replies to one prompt, the last that passes is taken. With one prompt, a reply needs no label. */
export function judgeReplies(text: string, patterns: string[], protectedWords: string[]): Verdicts {
  if (text.length > MOST_CHARACTERS) throw problem('messages.reply.tooLong', { most: MOST_CHARACTERS });
  const only = patterns.length === 1 ? patterns[0] : undefined;
  const accepted = new Map<string | undefined, Wording>();
  const refused = new Map<string | undefined, Message[]>();
  const found = repliesIn(text);
  if (!found.length) refused.set(only, [message('messages.reply.none')]);
  for (const { label, ...words } of found) {
    const pattern = label ? patterns.find((each) => each.toLowerCase() === label.toLowerCase()) : only;
    const reasons = pattern
      ? checkReply(words, pattern, protectedWords)
      : [message('messages.reply.noLabel')];
    if (reasons.length) refused.set(pattern ?? only, reasons);
    else accepted.set(pattern, { pattern: pattern!, ...words });
  }
  return {
    accepted: [...accepted.values()],
    refused: [...refused].flatMap(([pattern, reasons]) =>
      accepted.has(pattern) ? [] : [{ pattern, reasons }],
    ),
  };
}
