import { message } from '../../text/message';
import { plain } from '../../text/spelling';
import type { Layout } from './layout';
import { asPercentage, described, has, meaningOf } from './shaping';

const IDENTITY = /^(student id|email|username)$/;
const AFTER_THE_FACT = /^(certificate|enrollment status|verification status)|\b(avg|possible)$/;
const BACKGROUND = /^(cohort name|experiment group|team name|enrollment track)/;

export const openEdx: Layout = {
  about: { id: 'openEdx', label: message('read.openEdx'), role: 'students' },
  recognises: (head) =>
    has(
      head,
      /^student id$/,
      /^username$/,
      /^grade$/,
      /^(enrollment (track|status)|certificate eligible)$|earned$/,
    ),
  shape: (table) =>
    described(table, (column) => {
      const words = plain(column.name);
      if (words === 'grade') return asPercentage(column, () => 1);
      if (IDENTITY.test(words)) return { meaning: meaningOf(column.name, []) };
      return {
        meaning: AFTER_THE_FACT.test(words) ? 'never' : BACKGROUND.test(words) ? 'background' : 'mark',
      };
    }),
};
