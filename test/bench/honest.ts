// What the page says under default settings, against outcomes that are hidden from it.
import { mean } from '../../src/numeric/summary';
import { blindList, twelveWeeks } from '../support/classes';
import { conducted } from '../support/study';
import { say, show } from './measure';

const CLASSES = Number(process.env.CLASSES ?? 60);
const DESIGNS = {
  'No signal, 40 students, marks': { size: 40, signal: 0 },
  'No signal, 40 students, pass or fail': { size: 40, signal: 0, isRisk: true },
  'No signal, 200 students, skewed marks': { size: 200, signal: 0, zeros: 0.2 },
  'Signal, 40 students, marks': { size: 40 },
  'Signal, 80 students, marks': { size: 80 },
};

export async function weeksNamed() {
  for (const [name, design] of Object.entries(DESIGNS)) {
    let named = 0;
    for (let seed = 1; seed <= CLASSES; seed++)
      named += Number(!!(await conducted(...twelveWeeks(seed, design))).best.act);
    say(name, `a week is named in ${named} of ${CLASSES}`);
  }
}

export async function catches() {
  const lists = [];
  for (let seed = 1; seed <= 100; seed++) lists.push(await blindList(seed, { method: 'auto' }));
  const within = lists.filter(
    ({ list: { expected }, caught }) => expected.lower <= caught && caught <= expected.upper,
  );
  say(
    'A list of 100 of 1,000, after 400 past students',
    `expected ${show(mean(lists.map(({ list }) => list.expected.estimate)))}`,
    `real ${show(mean(lists.map(({ caught }) => caught)))}`,
    `within the interval in ${within.length} of ${lists.length}`,
  );
}
