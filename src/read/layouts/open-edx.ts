import { message } from '../../text/message';
import { plain } from '../../text/spelling';
import { readNumbers } from '../numbers';
import type { Column, Table } from '../table';
import type { Layout } from './layout';
import { asPercentage, described, has, meaningOf } from './shaping';

const IDENTITY = /^(student id|email|username)$/;
const AFTER_THE_FACT = /^(certificate|enrollment status|verification status)|\b(avg|possible)$/;
const BACKGROUND = /^(cohort name|experiment group|team name|enrollment track)/;

/** The grade report gives fractions, and the problem report points beside those possible. */
function maximumOf({ name }: Column, { columns }: Table): number | undefined {
  if (!/\(earned\)$/i.test(name)) return 1;
  const possible = columns.find((each) => plain(each.name) === plain(name).replace(/earned$/, 'possible'));
  return possible && readNumbers(possible).numbers.find(Boolean);
}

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
      if (AFTER_THE_FACT.test(words)) return { meaning: 'never' };
      if (BACKGROUND.test(words)) return { meaning: 'background' };
      return { meaning: 'mark', maximum: maximumOf(column, table) };
    }),
};
