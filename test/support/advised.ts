// A class whose records hold columns that are only to be shown. The adviser all but gives the mark away.
import { Random } from '../../src/numeric/random';
import { csv, filesOf } from './study';

export const SHOWN = {
  outcome: { column: 'Final mark', passMark: 50 },
  methods: ['linear'],
  validation: { folds: 3 },
  takeProposals: true,
  columns: {
    'Entry grade': { knownFrom: 0 },
    Adviser: { shown: true, knownFrom: 0 },
    Locker: { shown: true },
    Phone: { shown: true, protected: true },
    Joined: { shown: true, type: 'date' },
  },
};

function adviserOf(student, mark) {
  if (student === 0) return '=Quill()';
  if (student === 1) return '';
  return mark < 50 ? 'Dr Okafor' : 'Dr Lindqvist';
}

export function advisedClass({ isFinished = true } = {}) {
  const random = new Random(1);
  const rows = Array.from({ length: 120 }, (_, i) => {
    const entry = 55 + 10 * random.normal();
    const mark = Math.round(entry + 6 * random.normal());
    const known = [
      `s${100 + i}`,
      entry.toFixed(1),
      adviserOf(i, mark),
      `00${7100 + i}`,
      '2025-09-01',
      `0${7700900000 + i}`,
    ];
    return isFinished ? [...known, mark] : known;
  });
  const header = ['Student id', 'Entry grade', 'Adviser', 'Locker', 'Joined', 'Phone', 'Final mark'];
  return filesOf({
    [isFinished ? 'records.csv' : 'now.csv']: csv([header.slice(0, rows[0].length), ...rows]),
  });
}
