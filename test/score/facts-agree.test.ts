// Each fact is worked out again from the raw rows, by code that shares nothing with the product's.
import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { factSchema } from '../../src/explain/fact';
import { factsOf, profileOf } from '../../src/results/facts';
import { shortlistOf } from '../../src/results/shortlist';
import { factText } from '../../src/wording/facts';
import { exportsOf, listBySigns, OUT_OF, rawClass, resultsByModel } from '../support/raw-class';

function median(values) {
  const sorted = values.filter(Number.isFinite).sort((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

const quizOf = (item) => Number(item.replace('Quiz ', '')) - 1;
const daysOf = ({ events }) => new Set(events.map(({ day }) => day)).size;
const hasOpened = ({ events }, page) => events.some((event) => event.page === page);
const between = ({ events }, from, until) => events.filter(({ day }) => day >= from && day < until).length;

function checkersFor(students, own) {
  const end = Math.max(...students.flatMap(({ events }) => events.map(({ day }) => day))) + 1;
  const usualMark = (k) => median(students.map(({ marks }) => marks[k]));
  const isTrueOfMost = (holds) => 2 * students.filter(holds).length > students.length;
  const lacked = own.marks.flatMap((cell, k) =>
    ['', '-'].includes(cell) && isTrueOfMost(({ marks }) => Number.isFinite(marks[k])) ? `Quiz ${k + 1}` : [],
  );
  const isBelow = (fact, valueOf) => {
    expect(fact.value).toBe(valueOf(own));
    expect(Math.abs(fact.usual - median(students.map(valueOf)))).toBeLessThanOrEqual(
      fact.usual < 100 ? 0 : 0.5,
    );
    expect(fact.value).toBeLessThan(fact.usual);
  };
  const mark = (fact) => {
    isBelow(fact, ({ marks }) => marks[quizOf(fact.item)]);
    expect(fact.outOf).toBe(OUT_OF);
  };
  const idleOf = ({ events }) => end - 1 - (events.at(-1)?.day ?? -1);
  const idleDays = idleOf(own);
  const checkers = {
    mark,
    missing: ({ items }) => expect(items.toSorted()).toEqual(lacked),
    markFall(fact) {
      mark(fact);
      const before = quizOf(fact.before.item);
      expect(before).toBeLessThan(quizOf(fact.item));
      expect(fact.before.value).toBe(own.marks[before]);
      expect(fact.before.value).toBeGreaterThan(fact.value);
    },
    marksBehind(fact) {
      expect(fact.of).toBe(own.marks.filter(Number.isFinite).length);
      expect(fact.value).toBe(
        own.marks.filter((cell, k) => Number.isFinite(cell) && cell < usualMark(k)).length,
      );
    },
    silent: (fact) => expect(fact).toMatchObject({ value: idleDays, isNever: !own.events.length }),
    activityFall(fact) {
      isBelow(fact, (student) => between(student, end - fact.days, end));
      expect(fact.before).toBe(between(own, end - 2 * fact.days, end - fact.days));
      expect(4 * fact.value).toBeLessThanOrEqual(fact.before);
    },
    active: (fact) => isBelow(fact, daysOf),
    events: (fact) => isBelow(fact, ({ events }) => events.length),
    unopened({ items, count }) {
      const pages = new Set(students.flatMap(({ events }) => events.map(({ page }) => page)));
      const unopened = [...pages].filter(
        (page) => !hasOpened(own, page) && isTrueOfMost((each) => hasOpened(each, page)),
      );
      expect(count).toBe(unopened.length);
      expect(unopened).toEqual(expect.arrayContaining(items));
    },
  };
  return { checkers, lacked, isLongSilent: idleDays >= 14 && idleDays > median(students.map(idleOf)) };
}

/** Gives the kinds that it met. */
async function check(list, students) {
  const facts = await factsOf(list, list.rows);
  expect(list.rows).toHaveLength(students.length);
  list.rows.forEach((row, i) => {
    const own = students.find(({ id }) => list.study.roster.ids[row].endsWith(id));
    const { checkers, lacked, isLongSilent } = checkersFor(students, own);
    const kinds = facts[i].map(({ kind }) => kind);
    for (const fact of facts[i]) {
      checkers[fact.kind](fact);
      expect(v.parse(factSchema, JSON.parse(JSON.stringify(fact)))).toEqual(fact);
      expect(factText(fact)).not.toMatch(/NaN|undefined|[{}]/);
    }
    expect(kinds.includes('missing')).toBe(lacked.length > 0);
    if (isLongSilent) expect(kinds).toContain('silent');
    if (list.flagged[row]) expect(kinds).not.toEqual([]);
    const { weeks, marks } = profileOf(list, row);
    expect(weeks.map(({ own }) => own)).toEqual(
      weeks.map(({ week }) => between(own, 7 * week - 7, 7 * week)),
    );
    expect(marks.map(({ own }) => own)).toEqual(
      own.marks.map((cell) => (Number.isFinite(cell) ? cell : NaN)),
    );
  });
  return facts.flat().map(({ kind }) => kind);
}

test('by signs, every fact agrees with the raw rows, and no missed work or long silence is left out', async () => {
  const met = new Set();
  const shapes = fc.record({
    size: fc.integer({ min: 12, max: 40 }),
    days: fc.integer({ min: 8, max: 45 }),
    quizzes: fc.integer({ min: 1, max: 5 }),
  });
  const agrees = async (seed, shape) => {
    const students = rawClass(seed, shape);
    for (const kind of await check(await listBySigns(exportsOf(students), shape.days), students))
      met.add(kind);
  };
  await fc.assert(fc.asyncProperty(fc.nat(), shapes, agrees), {
    seed: 17,
    numRuns: Number(process.env.RUNS ?? 15),
  });
  expect([...met]).toEqual(
    expect.arrayContaining([
      'missing',
      'mark',
      'markFall',
      'marksBehind',
      'silent',
      'activityFall',
      'active',
      'unopened',
    ]),
  );
});

test('with a model too, and they go by today where the model goes by week 4', async () => {
  const students = rawClass(5, { days: 33 });
  const list = await shortlistOf(await resultsByModel(exportsOf(students), 33));
  expect([list.stage.number, !!list.listing]).toEqual([4, true]);
  await check(list, students);
  // The model takes this quiz as known from week 6.
  expect((await factsOf(list, list.rows)).flat().map(({ item }) => item)).toContain('Quiz 3');
});
