import { message } from '../../text/message';
import type { Layout } from './layout';
import { has, withMeanings } from './shaping';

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
