import type { FollowUp, History } from '../roster/history-settings';
import { quotedList } from '../text/message';
import { say } from '../text/say';
import { spanName } from './names';

export function shapeSentence({ shape: { student, term, course } }: History): string {
  const values = { student, term: quotedList(term), course: quotedList(course) };
  if (!course.length) return say('stepHistory.rowIsTerm', values);
  return say(term.length ? 'stepHistory.rowIsCourseInTerm' : 'stepHistory.rowIsCourse', values);
}

export function finishingSentence({ finished, horizons }: FollowUp): string {
  if (!finished) return say('stepHistory.finished.nobody');
  if ('after' in finished)
    return say('stepHistory.finished.after', { span: spanName(finished.after, horizons!) });
  const { column, values } = finished;
  if (!values) return say('stepHistory.finished.byFilled', { column });
  return say('stepHistory.finished.byValue', { column, values: quotedList(values, 4, 'or') });
}
