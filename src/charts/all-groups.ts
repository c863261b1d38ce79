import type { Audit } from '../decide/audit';
import { say } from '../text/say';
import type { Row } from '../text/table';
import { paragraph } from '../wording/figures';
import { qualifiedName } from '../wording/names';
import type { Chart } from './chart';
import { studentsColumn } from './columns';
import { groupRows, rate } from './fairness';
import { dotChart, guide } from './forms';
import { colours } from './palette';

/** Only a column with a clear gap is in colour, and in it one group stands out. */
export function gapColour(isClear: boolean | undefined, standsOut: boolean): string {
  if (!isClear) return colours.neutral;
  return standsOut ? colours.contrast : colours.accent;
}

function rowsOf({ label, lists: [own] }: Audit): Row[] {
  const { recall: verdict } = own.verdicts;
  return groupRows(own, 0)
    .map((row, group): Row => ({
      ...row,
      name: qualifiedName(label, own.groups[group].name),
      colour: gapColour(verdict?.isClear, group === verdict?.low),
    }))
    .filter(({ recall }) => typeof recall === 'number')
    .sort((a, b) => Number(a.recall) - Number(b.recall));
}

/** Every group of every column, on one scale. None where no group is large enough to tell. */
export function allGroupsChart(audits: Audit[]): Chart | undefined {
  const singles = audits.filter(({ crossing }) => !crossing);
  const rows = singles.flatMap(rowsOf);
  if (!rows.length) return undefined;
  const left = singles.flatMap(({ lists }) => lists[0].groups).length - rows.length;
  const columns = [
    { key: 'name', label: say('fairness.group') },
    studentsColumn(),
    rate('recall', say('tables.recall')),
  ];
  return dotChart({ title: say('fairness.allGroups'), columns, rows }, 'name', 'recall', {
    x: { scale: { domain: [0, 1] } },
    colourKey: 'colour',
    under: guide('x', singles[0].lists[0].overall.recall!.estimate),
    caption: paragraph(
      say('fairness.allGroupsCaption'),
      rows.some(({ colour }) => colour === colours.contrast) && say('fairness.allGroupsColours'),
      left > 0 && say('fairness.groupsLeftOut', { count: left }),
    ),
  });
}
