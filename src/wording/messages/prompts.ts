// What is handed to a language model. It is made from a pattern's name alone, so it can hold nothing of any student.
import { topicsIn } from '../../outreach/messages/recipients';
import { labelOf } from '../../outreach/messages/replies';
import { fieldsFor, LENGTH } from '../../outreach/messages/reply-checker';
import { currentLocale } from '../../text/locale';
import { message } from '../../text/message';
import { say, wordedList } from '../../text/say';
import { forStudents } from './language';

export function patternName(pattern: string): string {
  const items = topicsIn(pattern).map((topic) => message(`messages.topic.${topic}`));
  return items.length ? wordedList({ items }) : say('messages.noTopic');
}

const bullets = (lines: string[]): string => lines.map((line) => `- ${line}`).join('\n');

export function promptFor(pattern: string, locale = currentLocale()): string {
  const reasons = topicsIn(pattern).map((topic) => forStudents(locale, message(`prompts.reason.${topic}`)));
  return forStudents(
    locale,
    message('prompts.prompt', {
      ...LENGTH,
      reasons: bullets(reasons.length ? reasons : [forStudents(locale, message('prompts.noReason'))]),
      meanings: bullets(
        fieldsFor(pattern).map(
          (name) => `{{${name}}}: ${forStudents(locale, message(`prompts.field.${name}`))}`,
        ),
      ),
      label: labelOf(pattern),
      last: '{{senderName}}',
    }),
  );
}

/** In the order of their names, which says nothing of how common each is. */
export function allPrompts(patterns: string[], locale = currentLocale()): string {
  const prompts = patterns.toSorted().map((pattern) => promptFor(pattern, locale));
  return [forStudents(locale, message('prompts.several', { count: patterns.length })), ...prompts].join(
    '\n\n-----\n\n',
  );
}
