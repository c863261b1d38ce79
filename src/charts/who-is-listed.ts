import type { WhoIsListed } from '../decide/who-is-listed';
import { sum } from '../numeric/summary';
import { say, worded } from '../text/say';
import { estimateCells } from '../text/table';
import type { Chart } from './chart';
import { studentsColumn } from './columns';
import { rate } from './fairness';
import { dotChart, guide } from './forms';

export function whoIsListedChart({ label, groups }: WhoIsListed): Chart {
  const columns = [
    { key: 'name', label: worded(label) },
    studentsColumn(),
    { key: 'listed', label: say('signs.listed'), digits: 0 },
    rate('share', say('signs.shareListed')),
  ];
  const rows = groups.map(({ name, students, listed, share }) => ({
    name: worded(name),
    students,
    listed,
    ...estimateCells('share', share),
  }));
  const overall = sum(groups.map(({ listed }) => listed)) / sum(groups.map(({ students }) => students));
  return dotChart({ title: say('signs.listedBy', { column: label }), columns, rows }, 'name', 'share', {
    under: guide('x', overall),
    caption: say('signs.listedCaption'),
  });
}
