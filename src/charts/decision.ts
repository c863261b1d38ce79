import { breakEven, valueOf } from '../decide/list';
import type { Remedy } from '../decide/settings';
import { coarsened } from '../evaluate/curves';
import { shareAmong, type Estimate } from '../evaluate/estimate';
import { pick } from '../numeric/rows';
import type { ContactList } from '../study/decision/lists';
import type { Study } from '../study/runner';
import { counted, decimal, percent, whole, withInterval } from '../text/format';
import type { DataTable, Row } from '../text/table';
import type { Chart } from './chart';
import { axisOf, guide, layered, seriesOf } from './forms';
import { colours } from './palette';
import { isSmall } from './small-counts';
import { atStage, outcomeWords } from './words';

export const REMEDY_NAMES: Record<Remedy, string> = {
  none: 'No remedy',
  'group-cutoffs': 'A cutoff for each group',
  reduction: 'Retrained for fairness',
};

export const money = (amount: number, currency: string): string =>
  `${amount <= -0.5 ? '−' : ''}${currency}${/\p{L}$/u.test(currency) ? ' ' : ''}${whole(Math.abs(amount))}`;

export function countsOf({
  tested,
  caught,
  sizes,
}: ContactList): Record<
  'students' | 'atRisk' | 'flagged' | 'caught' | 'missed' | 'needless' | 'byChance',
  number
> {
  const [students, atRisk, flagged] = [tested.length, caught[tested.length], sizes.tested];
  const found = caught[flagged];
  return {
    students,
    atRisk,
    flagged,
    caught: found,
    missed: atRisk - found,
    needless: flagged - found,
    byChance: (atRisk * flagged) / students,
  };
}

function precisionOf({ roster }: Study, { tested, caught, sizes }: ContactList): Estimate {
  const listed = tested.subarray(0, sizes.tested);
  return shareAmong(
    listed.map((_, place) => caught[place + 1] - caught[place]),
    pick(roster.foldGroup, listed),
  );
}

function recallOf({ roster }: Study, { tested, caught, flagged }: ContactList): Estimate {
  const atRisk = tested.filter((_, place) => caught[place + 1] > caught[place]);
  return shareAmong(
    atRisk.map((row) => flagged[row]),
    pick(roster.foldGroup, atRisk),
  );
}

export function hasSmallCounts(list: ContactList, minimum: number): boolean {
  const { students, atRisk, caught, missed, needless } = countsOf(list);
  return isSmall(minimum, caught, missed, needless, students - atRisk - needless);
}

/** "between 717 and 725", where that says no more than that under `minimum` were contacted without need. */
function boundedReach(list: ContactList, minimum: number): string | undefined {
  const { students, atRisk, flagged, needless } = countsOf(list);
  const [least, most] = [flagged - minimum + 1, flagged - 1];
  // The other three counts must be large all through the range, or they would narrow it.
  const smallestOther = Math.min(least, atRisk - most, students - atRisk - minimum + 1);
  return minimum > 2 && isSmall(minimum, needless) && smallestOther >= minimum
    ? `between ${whole(least)} and ${whole(most)}`
    : undefined;
}

export function waitingSentence({ waiting, sizes }: ContactList, minimum = 0): string {
  if (!waiting.length || isSmall(minimum, sizes.waiting, waiting.length - sizes.waiting)) return '';
  return `Of the ${counted(waiting.length, 'student')} with no outcome yet, ${whole(sizes.waiting)} ${sizes.waiting === 1 ? 'is' : 'are'} on the list.`;
}

export function decisionAnswer(study: Study, list: ContactList, minimum = 0): string {
  const { students, atRisk, flagged, caught, byChance } = countsOf(list);
  if (!students)
    return (
      waitingSentence(list, minimum) || 'The list is too short to describe without singling students out.'
    );
  if (!atRisk)
    return `None of the ${counted(students, 'tested student')} ${outcomeWords(study)}, so a list has nobody to find.`;
  if (!flagged)
    return `The list is empty, so it reaches nobody.${list.settings.cutoff === 'value' ? ' At these prices, no contact is expected to pay for itself.' : ''}`;
  const reach = hasSmallCounts(list, minimum) ? boundedReach(list, minimum) : whole(caught);
  if (!reach)
    return `What the list caught and missed is hidden, because some of the counts are under ${minimum}.`;
  const isChance = precisionOf(study, list).lower <= atRisk / students && flagged < students;
  return (
    `Contacting ${whole(flagged)} of ${counted(students, 'student')} ${atStage(list.run.spec.stage)} reaches ${reach} of the ${whole(atRisk)} who ${outcomeWords(study)}. ` +
    `A list of that size drawn at random would reach about ${whole(byChance)}${isChance ? ', so this list cannot be told from chance' : ''}.`
  );
}

export function countsTable(study: Study, list: ContactList): DataTable {
  const { students, atRisk, flagged, caught, byChance } = countsOf(list);
  const { currency } = list.settings;
  const both = (what: string, show: (found: number) => string, own = show(caught)): Row => ({
    what,
    own,
    random: show(byChance),
  });
  const value = (found: number): number => valueOf(found, flagged, list.settings);
  return {
    title: 'The list, on held-out students',
    columns: [
      { key: 'what', label: 'Result' },
      { key: 'own', label: 'This list', digits: 0 },
      { key: 'random', label: 'A random list of the same size', digits: 0 },
    ],
    rows: [
      both('Caught', whole),
      both('Missed', (found) => whole(atRisk - found)),
      both('Contacted without need', (found) => whole(flagged - found)),
      both(
        'Share of those at risk who are caught (recall)',
        (found) => percent(found / atRisk),
        atRisk ? withInterval(recallOf(study, list), percent) : '–',
      ),
      both(
        'Share of the list who are at risk (precision)',
        (found) => percent(found / flagged),
        flagged ? withInterval(precisionOf(study, list), percent) : '–',
      ),
      both('Value for these students', (found) => money(value(found), currency)),
      both('Value for 1,000 students', (found) => money((1000 * value(found)) / students, currency)),
    ],
  };
}

const POINTS = 60;
const COSTS = { 'Half the cost': 0.5, 'Your cost': 1, 'Twice the cost': 2 };

/** The chosen size is one of the rows, so that moving it redraws without compiling the chart again. */
export function valueChart(list: ContactList, minimum = 0): Chart {
  const { settings, tested, caught, sizes } = list;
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
  const points = coarsened(
    [...(minimum ? lengths : lengths.add(sizes.tested))]
      .sort((a, b) => a - b)
      .map((flagged) => ({ flagged, caught: caught[flagged] }))
      .filter(isApartFromList),
    minimum,
  );
  const table: DataTable = {
    title: 'Value against the size of the list',
    columns: [
      { key: 'cost', label: 'Cost of a contact' },
      { key: 'flagged', label: 'Students contacted', digits: 0 },
      { key: 'value', label: `Value${settings.currency && ` (${settings.currency})`}`, digits: 0 },
    ],
    rows: Object.entries(COSTS).flatMap(([cost, times]) =>
      points.map(({ flagged, caught }) => ({
        cost,
        flagged,
        value: valueOf(caught, flagged, { ...settings, contactCost: times * settings.contactCost }),
        marked: !minimum && flagged === sizes.tested,
      })),
    ),
  };
  const encoding = { x: axisOf(table, 'flagged', { scale: { nice: false } }), y: axisOf(table, 'value') };
  const { color, shape } = seriesOf(table, 'cost');
  const chosen = { transform: [{ filter: { field: 'marked', equal: true } }] };
  const least = breakEven(settings);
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
    {
      under: guide('y', 0),
      caption: `Value is caught × success rate × benefit − contacted × cost; the cheapest contact gives the top line. ${least < 1 ? `A contact pays for itself above a risk of ${decimal(100 * least, 0)}%.` : 'At these prices no contact pays for itself.'}`,
    },
  );
}
