// A template is saved in Mustache's syntax, in no language. The user reads and types it as "{First name}".
import {
  CONDITIONS,
  FIELDS,
  isCondition,
  isField,
  lacking,
  workLacked,
} from '../../outreach/messages/fields';
import { MARK } from '../../text/any-of';
import { say } from '../../text/say';
import { tidy } from '../../text/spelling';

export const shownTag = (label: string): string => `{${label}}`;

export function conditionLabel(condition: string): string | undefined {
  if (isCondition(condition)) return say(`messages.if.${condition}`);
  const work = workLacked(condition);
  return work && say('messages.ifLacks', { work });
}

export const fieldLabel = (name: string): string | undefined =>
  isField(name) ? say(`messages.field.${name}`) : undefined;

/** A keyboard has straight quotes, whichever the language prints. */
const unquoted = (text: string): string => text.replace(/«\s*|\s*»|[“”„]/g, '"');

/** The name of a piece of work that was typed without its quotes. */
function bareWorkIn(label: string): string | undefined {
  const [before, after] = unquoted(conditionLabel(lacking(MARK))!).split(`"${MARK}"`);
  const work = label.slice(before.length, label.length - after.length);
  return work && tidy(before + work + after) === tidy(label) ? work : undefined;
}

function conditionLabelled(label: string): string | undefined {
  const known = CONDITIONS.find((each) => tidy(conditionLabel(each)!) === tidy(label));
  if (known) return known;
  const work = /["“„«](.+)["”“»]/.exec(label);
  const bare = work ? undefined : bareWorkIn(label);
  if (bare) return lacking(bare);
  const named = work ? lacking(work[1]) : '';
  return tidy(unquoted(conditionLabel(named) ?? '')) === tidy(unquoted(label)) && named ? named : undefined;
}

/** @param tagOf Gives a field's name or a condition for a label, and 'otherwise' or 'end' for those. */
export function withSavedTags(text: string, tagOf: (label: string) => string | undefined): string {
  const open: string[] = [];
  return text.replace(/\{([^{}\n]*)\}/g, (typed, label: string) => {
    const tag = tagOf(label);
    if (!tag) return typed;
    if (isField(tag)) return `{{${tag}}}`;
    if (tag === 'end') return `{{/${open.pop() ?? ''}}}`;
    if (tag === 'otherwise') return `{{/${open.at(-1) ?? ''}}}{{^${open.at(-1) ?? ''}}}`;
    open.push(tag);
    return `{{#${tag}}}`;
  });
}

/** What is not understood stays as it was typed, to be named as a fault. */
export const savedForm = (shown: string): string =>
  withSavedTags(
    shown,
    (label) =>
      FIELDS.find((name) => tidy(fieldLabel(name)!) === tidy(label)) ??
      (['otherwise', 'end'] as const).find((tag) => tidy(say(`messages.tag.${tag}`)) === tidy(label)) ??
      conditionLabelled(label.trim()),
  );

export const shownForm = (saved: string): string =>
  saved
    .replace(/\{\{\/([^{}]*)\}\}\{\{\^\1\}\}/g, shownTag(say('messages.tag.otherwise')))
    .replace(/\{\{([#/]?)([^{}]*)\}\}/g, (tag, sign: string, name: string) => {
      if (sign === '/') return shownTag(say('messages.tag.end'));
      const label = sign ? conditionLabel(name) : fieldLabel(name);
      return label ? shownTag(label) : tag;
    });
