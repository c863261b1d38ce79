import { expect, test } from 'vitest';
import { effectBlocks } from '../../src/charts/effect';
import { Random } from '../../src/numeric/random';
import { mean } from '../../src/numeric/summary';
import { assess } from '../../src/outreach/effect/effect';
import { failuresIn } from '../../src/outreach/effect/finding';
import { helpedByTerm } from '../../src/outreach/effect/helped';
import { planOf } from '../../src/outreach/effect/plan';
import { readRecord } from '../../src/outreach/effect/recorded';
import { planSentences } from '../../src/wording/effect';
import { livedTerm } from '../support/lived-trial';
import { Session } from '../support/session';
import { csv, studyFrom } from '../support/study';
import { holds } from '../support/trials';
import { recordedIn } from '../support/weekly';

const LOTTERY = { capacity: 0.4, lottery: { sure: 0.25, reach: 1.75 } };

test('a lottery on the weekly lists finds a planted effect, counting each student once', async () => {
  const lift = 12;
  const { found, running, session, study } = await livedTerm(new Random('lottery'), {
    size: 400,
    lift,
    decision: LOTTERY,
  });
  const [{ design, effect, on, off }] = found.findings;
  const uptake = on.contacted / on.students - off.contacted / off.students;
  expect([design, holds(effect.mark, lift * uptake), effect.change.upper < 0]).toEqual([
    'lottery',
    true,
    true,
  ]);
  expect(effectBlocks(found, 'failed')[0]).toMatch(
    /^Of the \d+ students who were drawn, about \d+ fewer failed/,
  );

  const { entrants } = await readRecord(study, session.inputs);
  expect(new Set(entrants.map(({ person }) => person)).size).toBe(entrants.length);
  const [term] = (await helpedByTerm(study, session.inputs)).values();
  expect(term.undrawn.rate.lower).toBeGreaterThan(on.atRisk / on.students);

  const reopened = await session.reopened();
  expect(await assess(studyFrom(reopened.data), reopened.inputs)).toEqual(found);

  // 2 × √(0.25 / 240) × (1.96 + 0.84)
  const plan = await planOf(running.list, running.inputs);
  expect(plan).toMatchObject({
    isSupposed: false,
    students: 240,
    drawn: 120,
    periodsNeeded: 4,
    studentsNeeded: 790,
  });
  expect(plan.detectable).toBeCloseTo(0.1808, 3);
  expect((await assess(running.list.study, running.inputs)).findings).toEqual([]);
});

test('students who drop out unless contacted leave a lottery with no effect on failing', async () => {
  const drops = (mark, isContacted) => mark < 48 && !isContacted;
  const { found } = await livedTerm(new Random('drops'), { size: 300, lift: 0, decision: LOTTERY, drops });
  const [{ checks, effect, orLost }] = found.findings;
  expect([failuresIn(checks), effect, holds(orLost, 0)]).toEqual([['lostAlike'], undefined, true]);
});

test('listed students who improve unaided are no effect, across a recorded cutoff', async () => {
  const { found, students, running } = await livedTerm(new Random('cutoff'), {
    size: 500,
    lift: 0,
    decision: { capacity: 0.3 },
  });
  const contacted = students.filter(({ isContacted }) => isContacted);
  expect(mean(contacted.map(({ marks }) => marks[9] - marks[2]))).toBeGreaterThan(4);
  const [{ design, effect }] = found.findings;
  expect([design, holds(effect.change, 0), holds(effect.mark, 0)]).toEqual(['cutoff', true, true]);
  expect(effectBlocks(found, 'failed')[0]).toMatch(/^These numbers cannot tell whether it helped/);
  expect(planSentences(await planOf(running.list, running.inputs))[0]).toMatch(
    /last 75 places went by lot among 150.*cutoff could show/,
  );
});

test.each([2, 100])(
  'a lottery outlasts an extract that adds only the outcomes, with %i leavers',
  async (leavers) => {
    function extract(first, hasLeft?) {
      const rows = Array.from({ length: 300 }, (_, i) => [
        `S${first + i}`,
        100 + ((i * 37) % 89),
        hasLeft?.(i) ? 'Left' : 'Stayed',
      ]);
      return csv(
        [['Student ID', 'Entry grade', 'Status'], ...rows].map((row) => row.slice(0, hasLeft ? 3 : 2)),
      );
    }
    const session = await Session.ready({
      'past.csv': extract(1000, (i) => (i * 37) % 89 < 30 && i % 4 > 0),
    });
    await session.drop({ 'now.csv': extract(2000) }, { newTerm: 'running' });
    await session.edit({ methods: ['linear'], decision: LOTTERY });
    await session.answerAll();
    const { lots } = (await recordedIn(session)).allotment.lottery;

    const later = await session.reopened();
    await later.drop({ 'final.csv': extract(2000, (i) => i < leavers) });
    await later.answerAll();
    expect((await recordedIn(later)).rows).toHaveLength(300 - leavers);
    expect(later.inputs.memory.weeks).toHaveLength(leavers > 3 ? 2 : 1);
    await later.set(['terms', 1, 'asOf'], false);
    await later.answerAll();
    const { data, inputs } = await later.reopened();
    const [{ on, off }] = (await assess(studyFrom(data), inputs)).findings;
    expect(on.students + off.students).toBe(lots.size);
  },
);
