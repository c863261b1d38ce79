import { sum } from '../../numeric/summary';
import { message } from '../../text/message';
import { plain } from '../../text/spelling';
import { columnFrom } from '../dictionary';
import { numberAt, readNumbers } from '../numbers';
import type { Column } from '../table';
import type { Layout } from './layout';
import { unmarkedShareOf } from './progress';
import { asPercentage, described, has, meaningOf, noted } from './shaping';

export const gradescope: Layout = {
  about: { id: 'gradescope', label: message('read.gradescope'), role: 'students' },
  recognises: (head) => has(head, / max points$/, / submission time$/),
  shape(read, head) {
    const beside = ({ name }: Column, part: string): Column | undefined =>
      read.columns[head.words.indexOf(plain(`${name} ${part}`))];
    const table = described(read, (column) => {
      const maximum = beside(column, 'Max Points');
      if (maximum)
        return {
          meaning: 'mark',
          maximum: readNumbers(maximum).numbers.find(Boolean),
          datedBy: beside(column, 'Submission Time')?.name,
        };
      return {
        meaning:
          meaningOf(column.name, [
            [/(max points|submission time|lateness h m s)$/, 'never'],
            [/^section/, 'background'],
          ]) ?? 'never',
      };
    });
    const marks = table.columns.filter(({ meaning, maximum }) => meaning === 'mark' && maximum);
    const points = columnFrom('All work (%)', table.rowCount, (row) =>
      String(sum(marks.map((mark) => numberAt(mark, row) || 0))),
    );
    const total = asPercentage({ ...points, decimalMark: '.' }, () =>
      sum(marks.map(({ maximum }) => maximum!)),
    );
    return noted(
      // Not the course's own total, so any file that has one goes first.
      {
        ...table,
        columns: [...table.columns, { ...total, meaning: 'never' }],
        unmarkedShare: unmarkedShareOf(marks),
      },
      message('read.gradescopeTotal'),
    );
  },
};
