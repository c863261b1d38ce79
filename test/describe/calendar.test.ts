import { afterEach, describe, expect, test, vi } from 'vitest';
import { frameAt } from '../../src/features/frames';
import { mean } from '../../src/numeric/summary';
import { withAnswer } from '../../src/project/changes';
import { dayOf } from '../../src/read/dates';
import { writtenIn } from '../../src/recipe/written';
import { finishDecision } from '../../src/results/decision';
import { reachOfFiles, stagesOffered } from '../../src/roster/reached';
import { signsToday } from '../../src/score/signs';
import { currentStage } from '../../src/study/plan';
import { worded } from '../../src/text/say';
import { afterPastTerm, classOf, dateAfter, logOf, MONDAY, rosterOf, visits } from '../support/calendar';
import { host, opened, prepared } from '../support/study';

const CLASS = classOf('N');
const days = (count) => visits(CLASS, MONDAY.now, count);
const on = (day, who = 'N100') => [who, `${dateAfter(MONDAY.now, day)} 08:00`, 'Page 0'];
const filesOf = (rows, log = 'log.csv', roster = 'now.csv') => ({
  [roster]: rosterOf(CLASS),
  [log]: logOf(rows),
});
const read = (files, running?, shape?, more = {}) => {
  const [all, draft] = afterPastTerm(files, running, shape);
  return prepared(all, { ...draft, ...more });
};
const weekOf = (data) => currentStage(data).number;
const cautionsOf = ({ terms }) => terms.at(-1).cautions.map(worded).join(' ');
const stageListed = (data) => finishDecision(data, undefined).stage;

describe('the last full week', () => {
  const weekdays = (count) => days(count).filter(([, time]) => (dayOf(time.slice(0, 10)) + 3) % 7 < 5);
  test.each([
    ['on Sunday evening', filesOf(days(28)), 4],
    ['on Monday morning', filesOf([...days(28), on(28)]), 4],
    ['on Friday, in a class that works at weekends', filesOf(days(26)), 3],
    ['on Friday, in a class that never does', filesOf(weekdays(26)), 4],
    ['after a weekend on which one student came', filesOf([...days(26), on(27)]), 4],
    ['after a silent weekend, by the log’s name', filesOf(days(26), 'logs_A_20261005-0815.csv'), 4],
    [
      'after a silent weekend, by the gradebook’s',
      filesOf(days(26), 'log.csv', '2026-10-05T0815_Grades.csv'),
      4,
    ],
    ['where the log’s name holds the first day', filesOf(days(28), 'logs_A_20260907-0000.csv'), 4],
    ['where the log was downloaded long after its span', filesOf(days(28), 'logs_A_20270301-0900.csv'), 4],
    ['in the first days', filesOf(days(2)), 0],
  ])('%s', async (_, files, week) => {
    const data = await read(files);
    expect(weekOf(data)).toBe(week);
    expect(cautionsOf(data)).toMatch(week ? /^$/ : /no full week yet/);
  });

  test.each([
    ['one in 2099', filesOf([...days(24), ['N100', '2099-12-31 10:00', 'Page 0']])],
    ['a few in the next weeks', filesOf([...days(24), on(30), on(36, 'N101'), on(50, 'N102')])],
    ['a whole class’s on one far day', filesOf([...days(24), ...CLASS.map(({ id }) => on(200, id))])],
    ['one just after the download', filesOf([...days(24), on(27)], 'logs_A_20260930-2100.csv')],
  ])('is not moved by stray dates: %s', async (_, files) => {
    const data = await read(files);
    expect(data.roster.terms[1].daysCovered).toBe(24);
    expect(data.notes.map(worded).join()).toMatch(/passed over\. The files are taken to reach 30 Sept? 2026/);
  });

  test('is after a holiday, once the class is back', async () => {
    const rows = days(45).filter(
      ([, time]) => time < dateAfter(MONDAY.now, 28) || time > dateAfter(MONDAY.now, 42),
    );
    expect(weekOf(await read(filesOf(rows)))).toBe(6);
  });

  test('is the log’s, where the gradebook is newer', async () => {
    const data = await read(filesOf(days(21), 'log.csv', '2026-10-12T0815_Grades.csv'));
    expect([weekOf(data), cautionsOf(data)]).toEqual([3, expect.stringMatching(/log stops on 27 Sep/)]);
  });

  test('is a stage past week 16, and beside any stages that were saved', async () => {
    expect(weekOf(await read(filesOf(days(7 * 25)), {}, { weeks: 30 }))).toBe(25);
    expect(weekOf(await read(filesOf(days(35)), {}, {}, { stages: [2, 4, 8] }))).toBe(5);
    expect(weekOf(await read(filesOf(days(3)), {}, {}, { stages: [{ name: 'Midterm', endDay: 40 }] }))).toBe(
      0,
    );
  });

  test('is before teaching, in a term that has yet to begin', async () => {
    expect(weekOf(await read(filesOf(days(5)), { start: dateAfter(MONDAY.now, 7) }))).toBe(0);
  });

  test('past the finished term’s length, is compared with how that term ended', async () => {
    const data = await read(filesOf(days(7 * 13)));
    expect(weekOf(data)).toBe(13);
    const { features } = frameAt(data.roster, currentStage(data), 'habits');
    for (const habit of ['idleDays', 'lastWeek', 'activeDays', 'activeWeeks']) {
      const { values } = features.find(({ name }) => name === `activity/${habit}`);
      expect(mean(values.slice(0, 40)) / mean(values.slice(40))).toBeCloseTo(
        1,
        habit === 'idleDays' ? -0.1 : 0.5,
      );
    }
  });
});

describe('“As of”', () => {
  test('offers only weeks reached, and holds only for the files that it was chosen for', async () => {
    const { roster } = await read(filesOf(days(28)));
    expect(stagesOffered(roster).map(({ number }) => number)).toEqual([0, 1, 2, 3, 4]);
    const chosen = { decision: { stage: 2, chosenAt: reachOfFiles(roster) } };
    expect(stageListed(await read(filesOf(days(28)), {}, {}, chosen))).toBe(2);
    expect(stageListed(await read(filesOf(days(35)), {}, {}, chosen))).toBe(5);
  });

  test.each([2, 8])('is not set by week %i in a finished term’s recipe', async (stage) => {
    const data = await read(filesOf(days(28)), {}, {}, { decision: { stage } });
    expect([stageListed(data), data.setAside]).toEqual([4, []]);
    expect(writtenIn(data.recipe).decision.stage).toBeUndefined();
  });

  test('says so where a date that was typed is behind the files', async () => {
    const own = host();
    const data = await opened(...afterPastTerm(filesOf(days(35)), { asOf: '2026-09-20' }), {}, own);
    expect(worded(data.checks[0].text)).toMatch(/week 5, but a setting holds the term at week 2/);
    expect(weekOf(await own.read(withAnswer(data.inputs, data.checks[0].choices[0])))).toBe(5);
  });
});

describe('the computer’s clock and time zone', () => {
  afterEach(() => {
    vi.useRealTimers();
    vi.unstubAllEnvs();
  });

  test('change nothing', async () => {
    const late = ['N101', '2026-10-04T23:59:00', 'Page 1'];
    const found = [];
    for (const [zone, now] of [
      ['Pacific/Kiritimati', '2001-01-01'],
      ['America/Los_Angeles', '2098-06-01'],
    ]) {
      vi.stubEnv('TZ', zone);
      vi.useFakeTimers({ now: new Date(now), toFake: ['Date'] });
      const data = await read(filesOf([...days(27), late, on(900)], 'logs_A_20261005-0005.csv'));
      const offset = new Date().getTimezoneOffset();
      found.push({ offset, results: [data.roster, signsToday(data.roster), cautionsOf(data), data.terms] });
    }
    expect(found[0].offset).not.toBe(found[1].offset);
    expect(found[0].results).toEqual(found[1].results);
  });
});
