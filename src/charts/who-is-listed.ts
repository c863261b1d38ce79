import type { WhoIsListed } from '../decide/who-is-listed';
import { sum } from '../numeric/summary';
import { say } from '../text/say';
import { estimateCells } from '../text/table';
import { paragraph } from '../wording/figures';
import { qualifiedName } from '../wording/names';
import { gapColour } from './all-groups';
import type { Chart } from './chart';
import { studentsColumn } from './columns';
import { rate } from './fairness';
import { dotChart, guide } from './forms';

/** Every group of every column, on one scale. */
export function whoIsListedChart(audits: WhoIsListed[]): Chart {
  const columns = [
    { key: 'name', label: say('fairness.group') },
    studentsColumn(),
    { key: 'listed', label: say('signs.listed'), digits: 0 },
    rate('share', say('signs.shareListed')),
  ];
  const rows = audits.flatMap(({ label, groups, gap }) =>
    groups
      .map(({ name, students, listed, share }, place) => ({
        name: qualifiedName(label, name),
        students,
        listed,
        ...estimateCells('share', share),
        colour: gapColour(gap?.isClear, place === gap?.high),
      }))
      .sort((a, b) => b.listed / b.students - a.listed / a.students),
  );
  const [{ groups }] = audits;
  const overall = sum(groups.map(({ listed }) => listed)) / sum(groups.map(({ students }) => students));
  return dotChart({ title: say('fairness.listedInEachGroup'), columns, rows }, 'name', 'share', {
    colourKey: 'colour',
    under: guide('x', overall),
    caption: paragraph(
      say('signs.listedCaption'),
      audits.some(({ gap }) => gap?.isClear) && say('fairness.listedColours'),
    ),
  });
}
