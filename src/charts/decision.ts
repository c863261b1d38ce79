import { breakEven, valueOf } from '../decide/list';
import { isPriced } from '../decide/settings';
import { coarsened } from '../evaluate/curves';
import type { ContactList } from '../results/lists';
import type { Study } from '../study/study';
import { percent, whole } from '../text/format';
import { say } from '../text/say';
import { estimateCells, estimateColumn, type DataTable, type Row } from '../text/table';
import { formatted, money, paragraph } from '../wording/figures';
import { countsOf, precisionOf, recallOf } from '../wording/list-counts';
import { isSmall } from '../wording/small-counts';
import type { Chart } from './chart';
import { axisOf, guide, layered, seriesOf, type Look } from './forms';
import { colours } from './palette';

export function countsTable(study: Study, list: ContactList): DataTable {
  const { students, atRisk, flagged, caught, byChance } = countsOf(list);
  const { currency } = list.settings;
  const both = (what: string, show: (found: number) => string): Row => ({
    what,
    own: show(caught),
    random: show(byChance),
  });
  const share = (what: string, total: number, estimateOf: typeof recallOf): Row => ({
    ...both(what, (found) => percent(found / total)),
    ...(total > 0 && estimateCells('own', formatted(estimateOf(study, list), percent))),
  });
  const value = (found: number): number => valueOf(found, flagged, list.settings);
  return {
    title: say('decision.listOnHeldOutStudents'),
    columns: [
      { key: 'what', label: say('tables.result') },
      estimateColumn('own', say('decision.thisList'), 0),
      { key: 'random', label: say('decision.randomListOfSameSize'), digits: 0 },
    ],
    rows: [
      both(say('decision.caught'), whole),
      both(say('decision.missed'), (found) => whole(atRisk - found)),
      both(say('decision.contactedWithoutNeed'), (found) => whole(flagged - found)),
      share(say('decision.recall'), atRisk, recallOf),
      share(say('decision.precision'), flagged, precisionOf),
      ...(isPriced(list.settings)
        ? [
            both(say('decision.valueForTheseStudents'), (found) => money(value(found), currency)),
            both(say('decision.valueFor1000Students'), (found) =>
              money((1000 * value(found)) / students, currency),
            ),
          ]
        : []),
    ],
  };
}

const POINTS = 60;
const HEIGHT = 200;
const COSTS = [
  { id: 'decision.halfCost', times: 0.5 },
  { id: 'decision.yourCost', times: 1 },
  { id: 'decision.twiceCost', times: 2 },
] as const;

/** The chosen size is one of them, so that moving it redraws without compiling the chart again. */
function pointsOf(
  { tested, caught, sizes }: ContactList,
  minimum: number,
): { flagged: number; caught: number }[] {
  const lengths = new Set(
    Array.from({ length: POINTS + 1 }, (_, k) => Math.round((k * tested.length) / POINTS)),
  );
  // The list's own counts are shown too, so a point near it would give away the few students in between.
  const isApartFromList = (point: { flagged: number; caught: number }): boolean => {
    const [more, found] = [
      Math.abs(point.flagged - sizes.tested),
      Math.abs(point.caught - caught[sizes.tested]),
    ];
    return !isSmall(minimum, found, more - found);
  };
  return coarsened(
    [...(minimum ? lengths : lengths.add(sizes.tested))]
      .sort((a, b) => a - b)
      .map((flagged) => ({ flagged, caught: caught[flagged] }))
      .filter(isApartFromList),
    minimum,
  );
}

/** A line for each series, with the chosen size marked on it. */
function bySize(
  table: DataTable,
  series: string,
  key: string,
  { looks, ...options }: { caption?: string; height?: number; looks?: Look[] },
): Chart {
  const encoding = { x: axisOf(table, 'flagged', { scale: { nice: false } }), y: axisOf(table, key) };
  const { color, shape } = seriesOf(table, series, looks);
  const chosen = { transform: [{ filter: { field: 'marked', equal: true } }] };
  return layered(
    table,
    [
      { mark: 'line', encoding: { ...encoding, color } },
      { ...chosen, mark: { type: 'rule', color: colours.neutral }, encoding: { x: encoding.x } },
      {
        ...chosen,
        mark: { type: 'point', filled: true, size: 90, opacity: 1 },
        encoding: { ...encoding, color, shape },
      },
    ],
    { under: guide('y', 0), ...options, height: options.height ?? HEIGHT },
  );
}

export function reachChart(list: ContactList, minimum = 0, height?: number): Chart {
  const { students, atRisk, flagged: size } = countsOf(list);
  const rows = pointsOf(list, minimum).flatMap(({ flagged, caught }) => {
    const point = { flagged, marked: !minimum && flagged === size };
    return [
      { ...point, list: say('decision.thisList'), caught },
      { ...point, list: say('decision.randomListOfSameSize'), caught: (atRisk * flagged) / students },
    ];
  });
  const columns = [
    { key: 'list', label: say('decision.list') },
    { key: 'flagged', label: say('decision.studentsContacted'), digits: 0 },
    { key: 'caught', label: say('decision.reached'), digits: 0 },
  ];
  const looks = [
    { name: say('decision.thisList'), colour: colours.accent, shape: 'circle' },
    { name: say('decision.randomListOfSameSize'), colour: colours.neutral, shape: 'square' },
  ];
  return bySize({ title: say('decision.reachAgainstSize'), columns, rows }, 'list', 'caught', {
    height,
    looks,
  });
}

export function valueChart(list: ContactList, minimum = 0): Chart {
  const { settings, sizes } = list;
  const points = pointsOf(list, minimum);
  const table: DataTable = {
    title: say('decision.valueAgainstSizeOfList'),
    columns: [
      { key: 'cost', label: say('decision.costOfContact') },
      { key: 'flagged', label: say('decision.studentsContacted'), digits: 0 },
      {
        key: 'value',
        label: settings.currency
          ? say('decision.valueIn', { currency: settings.currency })
          : say('decision.value'),
        digits: 0,
      },
    ],
    rows: COSTS.flatMap(({ id, times }) =>
      points.map(({ flagged, caught }) => ({
        cost: say(id),
        flagged,
        value: valueOf(caught, flagged, { ...settings, contactCost: times * settings.contactCost }),
        marked: !minimum && flagged === sizes.tested,
      })),
    ),
  };
  const least = breakEven(settings);
  const caption = paragraph(
    say('decision.valueFormula'),
    least < 1 ? say('decision.breakEven', { risk: percent(least) }) : say('decision.neverBreaksEven'),
  );
  return bySize(table, 'cost', 'value', { caption });
}

/** In money where there are prices, and otherwise in people. */
export const sizeChart = (list: ContactList, minimum = 0): Chart =>
  isPriced(list.settings) ? valueChart(list, minimum) : reachChart(list, minimum);
