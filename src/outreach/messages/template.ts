// Reads and fills templates. Of Mustache, only plain fields and sections are allowed.
import { LRUCache } from 'lru-cache';
import Mustache, { type TemplateSpans } from 'mustache';
import { withoutRepeats } from '../../text/format';
import { message, type Message } from '../../text/message';
import { isCondition, isField, workLacked, type Field } from './fields';

// Its own cache would keep a template for each key pressed in the editor.
Mustache.templateCache = new LRUCache<string, string>({ max: 200 });

export interface Outline {
  fields: Field[];
  conditions: string[];
  /** The template cannot be filled while it has any. */
  faults: Message[];
}

const STRAY = /\{+[^{}\n]{0,40}\}*|[^{}\s]{0,40}\}+/g;
const unknown = (name: string): Message => message('messages.fault.unknown', { name });

function unreadable(template: string): Message {
  const [opened, closed] = [/\{\{[#^]/g, /\{\{\//g].map((tag) => template.match(tag)?.length ?? 0);
  const stray = template.replace(/\{\{[^{}]*\}\}/g, '').match(STRAY)?.[0];
  if (stray) return unknown(stray);
  return message(opened > closed ? 'messages.fault.unclosed' : 'messages.fault.unopened');
}

export function outlineOf(template: string): Outline {
  const { fields, conditions, faults }: Outline = { fields: [], conditions: [], faults: [] };
  function visit(spans: TemplateSpans): void {
    for (const [type, name, start, end, inner] of spans) {
      const isSection = type === '#' || type === '^';
      if (type === 'text') faults.push(...(name.match(STRAY) ?? []).map(unknown));
      else if (type === 'name' && isField(name)) fields.push(name);
      else if (isSection && (isCondition(name) || workLacked(name))) conditions.push(name);
      else faults.push(unknown(template.slice(start, end)));
      if (isSection) visit(inner as TemplateSpans);
    }
  }
  try {
    visit(Mustache.parse(template));
  } catch {
    faults.push(unreadable(template));
  }
  return { fields, conditions, faults: withoutRepeats(faults) };
}

type Answer = (name: string) => string | boolean;

/** Mustache's own look-up would follow dots and prototypes, and call what it found. */
class Closed extends Mustache.Context {
  constructor(readonly answer: Answer) {
    super({});
  }

  override lookup(name: string): string | boolean {
    return this.answer(name);
  }
}

/** Fills a template that has no faults. Only the parts that apply ask for their fields. */
export function filled(template: string, answer: Answer): string {
  return Mustache.render(template, new Closed(answer), undefined, { escape: String })
    .replace(/(?<=\S) {2,}/g, ' ')
    .replace(/ +$|^ (?=\S)/gm, '')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}
