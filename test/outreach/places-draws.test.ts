import { describe, expect, test } from 'vitest';
import { deal } from '../../src/decide/deal';
import { drawPlaces } from '../../src/decide/lottery';
import { Random } from '../../src/numeric/random';
import { allRows } from '../../src/numeric/rows';
import { mean, sum } from '../../src/numeric/summary';
import { allotted, planOf } from '../../src/results/places/plan';

const upTo = (count) => [...allRows(count)];
const spread = (values) => Math.max(...values) - Math.min(...values);

describe('a draw', () => {
  test('gives everyone in the pool the same chance, whatever their place and their neighbour’s luck', () => {
    const keys = upTo(40).map((row) => `s${1000 + row}`);
    const roster = { ids: keys, keys, term: new Int32Array(40) };
    const settings = { lottery: { sure: 0.5, reach: 2 } };
    const plan = planOf(roster, settings, allRows(40), 10);
    const [times, withNext] = [Array(40).fill(0), Array(40).fill(0)];
    const DRAWS = 3000;
    for (let seed = 1; seed <= DRAWS; seed++) {
      const recipe = { seed, terms: [{ id: 0, running: {} }] };
      const { allotted: order, size } = allotted({ roster, recipe }, settings, plan);
      const listed = new Set(order.subarray(0, size));
      for (const row of listed) {
        times[row]++;
        withNext[row] += listed.has(row + 1);
      }
    }
    expect([times.slice(0, 5), sum(times.slice(20)), sum(times)]).toEqual([
      Array(5).fill(DRAWS),
      0,
      10 * DRAWS,
    ]);
    // Four standard errors.
    for (const count of times.slice(5, 20)) expect(Math.abs(count / DRAWS - 1 / 3)).toBeLessThan(0.035);
    for (const count of withNext.slice(5, 19))
      expect(Math.abs(count / DRAWS - (5 * 4) / (15 * 14))).toBeLessThan(0.022);
  });

  test('over a term fills every place, draws nobody twice, and favours neither side in need', () => {
    const leads = [];
    for (let seed = 1; seed <= 300; seed++) {
      const random = new Random(seed);
      const [need, tickets] = [upTo(80).map(() => random.normal()), upTo(80).map(() => random.uniform())];
      const earlier = new Map();
      for (let week = 0; week < 5; week++) {
        const seen = need.map((own) => own + 0.5 * random.normal());
        const queue = upTo(80).sort((a, b) => seen[b] - seen[a]);
        const drawing = { sure: 0.5, reach: 1.5, earlier, ticketOf: (row) => tickets[row] };
        const { listed, draw } = drawPlaces(queue, 12, drawing);
        expect([new Set(listed).size, listed.slice(0, 6)]).toEqual([12, queue.slice(0, 6)]);
        expect(listed.slice(6).some((row) => earlier.get(row)?.isDrawn === false)).toBe(false);
        if (!draw) continue;
        expect(draw.pool.some((row) => earlier.has(row))).toBe(false);
        for (const row of draw.pool) earlier.set(row, { isDrawn: draw.drawn.includes(row) });
        leads.push(mean(draw.drawn.map((row) => need[row])) - mean(draw.pool.map((row) => need[row])));
      }
    }
    expect(Math.abs(mean(leads))).toBeLessThan(0.02);
  });

  test('is not made where there are places for all, or only one', () => {
    const drawing = { sure: 0.1, reach: 3, earlier: new Map(), ticketOf: (row) => -row };
    expect(drawPlaces([0, 1, 2], 3, drawing)).toMatchObject({ listed: [0, 1, 2], sure: 3 });
    expect(drawPlaces([0, 1, 2], 1, drawing)).toMatchObject({ listed: [0], sure: 1 });
    expect(drawPlaces([0, 1, 2], 0, drawing).listed).toEqual([]);
  });
});

describe('a deal', () => {
  const loadsOf = (takers, staff) =>
    upTo(staff).map((own) => upTo(takers.length).filter((i) => takers[i] === own));

  test('levels numbers and need, and any shorter list stays level', () => {
    const takers = deal(Array(48).fill(undefined), 4);
    expect(spread(loadsOf(takers, 4).map(sum))).toBe(0);
    for (const length of upTo(49))
      expect(spread(loadsOf(takers.slice(0, length), 4).map((own) => own.length))).toBeLessThan(2);
  });

  test('moves nobody, and gives the neediest newcomers to whoever has the lightest cases', () => {
    const had = upTo(12).map((i) => ({ 0: 0, 1: 0, 10: 1, 11: 1 })[i]);
    const [first, second] = loadsOf(deal(had, 2), 2);
    expect([first.slice(0, 2), second.slice(-2), first.length, second[0]]).toEqual([[0, 1], [10, 11], 6, 2]);
    expect(Math.abs(sum(first) - sum(second))).toBeLessThanOrEqual(4);
  });
});
