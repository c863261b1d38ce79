import { message } from '../../text/message';
import { numberAt } from '../numbers';
import type { Layout } from './layout';
import { asPercentage, find, has, where, withMeanings, without } from './shaping';

export const brightspaceAccess: Layout = {
  about: {
    id: 'brightspaceAccess',
    label: message('read.brightspaceAccess'),
    role: 'activity',
    overlaps: true,
  },
  recognises: (head) => has(head, /^org unit id$/, /^user id$/, /^day accessed$/),
  shape: (table) =>
    withMeanings(
      table,
      [
        [/^day accessed$/, 'time'],
        [/^org unit id$/, 'resource'],
      ],
      'never',
    ),
};

/** A row for each learner and grade item. A mark is dated by its last change, so it is never known too early. */
export const brightspaceAllGrades: Layout = {
  about: { id: 'brightspaceAllGrades', label: message('read.brightspaceAllGrades'), role: 'marks' },
  recognises: (head) => has(head, /^user id$/, /^grade item name$/, /^points numerator$/),
  shape(table) {
    const shaped = withMeanings(
      table,
      [
        [/^(user id|org defined id|user ?name)$/, 'id'],
        [/^grade item name$/, 'item'],
        [/^grade last modified$/, 'time'],
        [/^grade item weight$/, 'weight'],
        [/\b(id|code)$/, 'never'],
      ],
      'never',
    );
    const [points, most] = [find(shaped, /^points numerator$/)!, find(shaped, /^points denominator$/)];
    const score = most ? asPercentage(points, (row) => numberAt(most, row)) : points;
    const columns = shaped.columns.with(shaped.columns.indexOf(points), { ...score, meaning: 'score' });
    const item = find(shaped, /^grade item name$/)!;
    return without(
      { ...shaped, columns },
      {
        reason: message('read.finalGradeRows'),
        holds: where(item, /^(final (calculated|adjusted) grade)?$/i),
      },
    );
  },
};

export const brightspaceUsers: Layout = {
  about: {
    id: 'brightspaceUsers',
    label: message('read.brightspaceUsers'),
    role: 'students',
    isBridge: true,
  },
  recognises: (head) => has(head, /^user id$/, /^org defined id$/, /^user ?name$/),
  shape: (table) =>
    withMeanings(
      table,
      [
        [/^user ?name$/, 'id'],
        [/role|version|middle/, 'never'],
      ],
      'never',
    ),
};
