import { beforeAll, describe, expect, test } from 'vitest';
import { countByPart } from '../../src/decide/apportion';
import { writtenIn } from '../../src/recipe/written';
import { modelOf } from '../../src/results/full-model';
import { contactList } from '../../src/results/lists';
import { thisWeek } from '../../src/results/this-week';
import { cutsOf } from '../../src/results/weeks/cuts';
import { memoryWith } from '../../src/results/weeks/record';
import { worded } from '../../src/text/say';
import { allotmentSentence, caseloadsAnswer } from '../../src/wording/caseloads';
import { countsOf } from '../../src/wording/list-counts';
import { splitLists } from '../bench/honest-places';
import { PROGRAMME_STUDY, programmeRecords } from '../support/programmes';
import { conducted, prepared } from '../support/study';

const { files, byId } = programmeRecords(1);
const studied = (decision, own = files) => conducted(own, { ...PROGRAMME_STUDY, decision });
const shown = (results) => thisWeek(results, results.study.data.inputs);
const sizesOf = ({ caseloads }) => Object.fromEntries(caseloads.map(({ name, rows }) => [name, rows.length]));
const depthsOf = ({ order, parts, places }) =>
  countByPart(order, parts).map((count, part) => places[part] / count);
const BY_PROGRAMME = { column: 'Programme', places: { arts: 40, Maths: 5 } };

let plain, split;
beforeAll(async () => {
  plain = await studied({ capacity: 60 });
  split = await studied({ capacity: 60, split: BY_PROGRAMME });
});
const listWith = (settings) => contactList(plain.study, { ...plain.decision, ...settings });

describe('a split list', () => {
  test('gives each part its own capacity or its share, and fills it from the top', async () => {
    const list = await shown(split);
    const { ids } = list.study.roster;
    const inLaw = [...list.rows].filter((row) => byId.get(ids[row]).programme === 'Law');
    expect(sizesOf(list)).toEqual({ Arts: 40, Law: Math.round(inLaw.length / 5), Maths: 5 });
    const { rows } = list.caseloads[1];
    expect(rows).toEqual(
      inLaw.toSorted((a, b) => list.listing.risks[b] - list.listing.risks[a]).slice(0, rows.length),
    );
    expect(caseloadsAnswer(list, 0)).toMatch(/split by “Programme” into 3 parts: 5 to 40 in each/);
  });

  test('has a part for blanks, and hands on the places that a small part cannot fill', async () => {
    const sizes = sizesOf(
      await shown(await studied({ capacity: 62, split: { column: 'adviser', share: 'even' } })),
    );
    expect(sizes).toEqual({ '': 6, 'Dr Lindqvist': 14, 'Dr Okafor': 14, 'Mr Haddad': 14, 'Ms Tanaka': 14 });
  });

  test('is the whole list where places go by need', async () => {
    const byNeed = await listWith({ split: { column: 'Adviser', share: 'need' } });
    expect(byNeed.flagged).toEqual((await listWith({})).flagged);
  });

  test('lists past students as deep, part by part, and counts that list', async () => {
    const list = await contactList(split.study, split.decision);
    const [past, current] = [list.allotments.tested, list.allotments.waiting].map(depthsOf);
    for (const part of [0, 1, 2]) expect(past[part]).toBeCloseTo(current[part], 2);
    const listed = list.tested.filter((row) => list.flagged[row]);
    expect(countsOf(list)).toMatchObject({
      flagged: listed.length,
      caught: listed.filter((row) => list.atRisk[row]).length,
    });
  });

  test('is as long under each remedy, in each part', async () => {
    const settings = { ...split.decision, equalise: 'Gender' };
    const lists = await Promise.all(
      ['none', 'group-cutoffs', 'reduction'].map((remedy) => contactList(split.study, settings, remedy)),
    );
    expect(lists.map(({ sizes }) => sizes)).toEqual(Array(3).fill(lists[0].sizes));
    expect(lists[1].allotments.waiting.places).toEqual(lists[0].allotments.waiting.places);
    expect(lists[1].flagged).not.toEqual(lists[0].flagged);
  });

  test.each([[['']], [['Dr Before', 'Dr Earlier']]])(
    'says so where past students had advisers %j',
    async (pastAdvisers) => {
      const own = programmeRecords(1, { pastAdvisers }).files;
      const { study, decision } = await studied(
        { split: { column: 'Adviser', places: { 'Dr Okafor': 60 } } },
        own,
      );
      const list = await contactList(study, decision);
      expect(list.sizes.tested / 600).toBeCloseTo(list.sizes.waiting / 300, 1);
      expect(allotmentSentence(study.roster, list)).toMatch(/in none of today’s parts/);
    },
  );

  test('is recorded with a cut for each part', async () => {
    const { weeks } = await memoryWith(split, split.study.data.inputs);
    const cuts = cutsOf(weeks[0]);
    expect(cuts.map(({ listed }) => listed).sort()).toEqual(
      Object.values(sizesOf(await shown(split))).sort(),
    );
    expect(cuts.flatMap(({ entries }) => entries)).toHaveLength(300);
    for (const { scores } of cuts) expect(scores).toEqual(scores.toSorted((a, b) => b - a));
    expect(cutsOf({ ...weeks[0], remedy: 'reduction' })).toEqual([]);
  });

  test.each([
    ['Gender', /is a protected column/],
    ['Campus', /No student table has/],
  ])('is set aside for %s', async (column, cause) => {
    const data = await prepared(files, { ...PROGRAMME_STUDY, decision: { split: { column } } });
    expect(data.recipe.decision.split).toBeUndefined();
    expect(data.setAside.map((each) => worded(each.cause)).join()).toMatch(cause);
  });

  test('keeps advisers’ names out of a recipe that still gives the same list, and the split out of a model', async () => {
    const results = await studied({ split: { column: 'Adviser', places: { 'Dr Okafor': 3 } } });
    const { decision } = writtenIn(results.study.recipe);
    expect(JSON.stringify(decision)).not.toMatch(/okafor/i);
    expect(sizesOf(await shown(await studied(decision)))['Dr Okafor']).toBe(3);
    expect(modelOf(results, []).settings.decision.split).toBeUndefined();
  });
});

test('the stated catch, recall and gap are those that the current students go on to show', async () => {
  const found = await splitLists(12);
  // Each limit is about three standard errors of a mean of 12 studies.
  for (const row of Object.values(found)) {
    expect(Math.abs(row.expected - row.caught)).toBeLessThan(4);
    expect(Math.abs(row.statedRecall - row.realRecall)).toBeLessThan(0.05);
    expect(Math.abs(row.statedGap - row.realGap)).toBeLessThan(0.08);
  }
  // The whole list's figures would have been wrong.
  expect(found.whole.expected - found['own capacities'].caught).toBeGreaterThan(10);
  expect(found['own capacities'].realGap - found.whole.statedGap).toBeGreaterThan(0.2);
});
