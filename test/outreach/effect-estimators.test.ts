import { describe, expect, test } from 'vitest';
import { byCutoff } from '../../src/evaluate/cutoff';
import { errorOf, intervalOf, marginOf, ratioOf } from '../../src/evaluate/figure';
import { byLottery } from '../../src/evaluate/lottery';
import { Random } from '../../src/numeric/random';
import { allRows } from '../../src/numeric/rows';
import { failuresIn } from '../../src/outreach/effect/finding';
import reference from '../reference/effect.json';
import { cutoff, lottery, record } from '../support/trials';

const data = Object.fromEntries(
  Object.entries(reference.data).map(([key, own]) => [key, Float64Array.from(own)]),
);
const size = data.mark.length;
const drawing = {
  isOn: Uint8Array.from(data.drawn),
  people: allRows(size),
  strata: new Int32Array(size),
  prior: data.prior,
};

describe('against R', () => {
  test.each([
    ['lin', {}],
    ['strata', { strata: Int32Array.from(data.stratum) }],
  ])('a lottery has the estimate and HC2 error of estimatr: %s', (name, more) => {
    const { gap } = byLottery({ ...drawing, ...more })(data.mark);
    expect(gap.value).toBeCloseTo(reference[name].value, 8);
    expect(errorOf(gap)).toBeCloseTo(reference[name].error, 8);
  });

  test('one person’s rows give an error within 1% of CR2', () => {
    const { gap } = byLottery({ ...drawing, people: Int32Array.from(data.person) })(data.mark);
    expect(Math.abs(errorOf(gap) / reference.clusters.error - 1)).toBeLessThan(0.01);
  });

  test('the effect of contact has Anderson and Rubin’s interval', () => {
    const { freedom, ...expected } = reference.instrument;
    const [mark, uptake] = [data.mark, data.contacted].map((own) => ({
      ...byLottery(drawing)(own).gap,
      padding: 0,
      freedom,
    }));
    const found = ratioOf(mark, uptake);
    for (const [key, value] of Object.entries(expected)) expect(found[key]).toBeCloseTo(value, 5);
  });

  test('a cutoff has the estimate, worst bias and critical values of RDHonest', () => {
    const { bandwidth, value, bias, error } = reference.cutoff;
    const isOn = Uint8Array.from(data.distance, (own) => Number(own >= 0));
    const { gap } = byCutoff(
      { isOn, people: allRows(size), distance: data.distance, curvature: 6 },
      bandwidth,
    )(data.result);
    for (const [ours, theirs] of [
      [gap.value, value],
      [gap.bias, bias],
      [errorOf(gap), error],
    ])
      expect(ours).toBeCloseTo(theirs, 7);
    reference.critical.bias.forEach((own, i) =>
      expect(marginOf(1, own, 1e6)).toBeCloseTo(reference.critical.value[i], 4),
    );
  });
});

test('a lottery in which nobody failed is not known exactly', () => {
  const { lower, upper } = intervalOf(byLottery(drawing)(new Float64Array(size)).gap);
  expect([lower < -0.02, upper > 0.02]).toEqual([true, true]);
});

const trials = (design, count, settings) =>
  Array.from({ length: count }, (_, i) => design(new Random('trial', i), settings));
const failures = (design, settings) => failuresIn(trials(design, 1, settings)[0].finding.checks);

describe('a simulated lottery', () => {
  test.each([
    ['a small class', { size: 40 }],
    ['unequal chances', { size: 300, chances: [0.2, 0.7] }],
    ['people in three rows', { size: 100, rows: 3 }],
  ])('has intervals that hold the planted effect: %s', (_, settings) => {
    const found = record(trials(lottery, 100, { saves: 0.4, ...settings }));
    expect(Math.min(found.given, found.change, found.ofContact, found.successRate)).toBeGreaterThanOrEqual(
      0.9,
    );
  });

  test('gives no effect where it is too small, or was no lottery', () => {
    expect(failures(lottery, { size: 15, saves: 0.4 })).toEqual(['enough']);
    expect(failures(lottery, { size: 600, saves: 0, tilt: 0.2 })).toEqual(['balance']);
  });

  test('does not take students who vanish from one side for students who were saved', () => {
    const [{ finding }] = trials(lottery, 1, { size: 1500, saves: 0, lost: [0, 0.5] });
    expect([failuresIn(finding.checks), finding.effect]).toEqual([['lostAlike'], undefined]);
    expect(finding.orLost.lower * finding.orLost.upper).toBeLessThan(0);
  });
});

describe('a simulated cutoff', () => {
  test('has intervals that hold the planted effect', () => {
    const found = record(trials(cutoff, 40, { size: 1000, saves: 0.6 }));
    expect(Math.min(found.given, found.change, found.ofContact)).toBeGreaterThanOrEqual(0.85);
  });

  test('claims none where those listed merely differ from the rest', () => {
    const all = trials(cutoff, 40, { size: 1000, saves: 0 });
    expect(all.every(({ plainGap }) => plainGap > 0.15)).toBe(true);
    expect(record(all).claims).toBeLessThanOrEqual(0.1);
  });

  test('allows for a curve that bends sharply', () => {
    expect(record(trials(cutoff, 40, { size: 1000, saves: 0, slope: 14 })).claims).toBeLessThanOrEqual(0.05);
  });

  const isJustBelow = ({ distance }) => distance < 0 && distance > -0.03;
  test.each([
    ['enough', { size: 100 }],
    ['heaping', { step: 0.2 }],
    ['sorting', { spoil: (each) => (isJustBelow(each) ? { isOn: true, distance: -each.distance } : {}) }],
    ['contact', { uptake: [0.6, 0.6] }],
    ['facts', { spoil: ({ isOn, background }) => ({ background: background + 0.5 * isOn }) }],
    ['placebo', { spoil: ({ distance }) => (distance < -0.1 ? { outcome: 1 } : {}) }],
    ['bandwidths', { spoil: ({ distance }) => (distance > 0.03 ? { outcome: 0 } : {}) }],
  ])('gives no effect where this check fails: %s', (name, settings) => {
    expect(failures(cutoff, { size: 6000, saves: 0, ...settings })).toContain(name);
  });
});
