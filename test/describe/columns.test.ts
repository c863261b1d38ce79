import { describe, expect, test } from 'vitest';
import { worded } from '../../src/text/say';
import { fileOf, usesIn, withMarks } from '../support/asking';
import { opened, prepared, variableIn } from '../support/study';

describe('columns', () => {
  test('of work are offered the week after the one in their name', async () => {
    const files = fileOf('Student ID|Quiz week 3|Essay|Final mark', (s) => [s.id, s.noise, s.school, s.mark]);
    const { form } = (await opened(files)).questions.at(-1);
    const offered = form.groups
      .flatMap(({ items }) => items)
      .map(({ label, options }) => [label, options.find(({ entry }) => entry).entry.value]);
    expect(Object.fromEntries(offered)).toEqual({ 'Quiz week 3': 4, Essay: undefined });
  });

  test('are held back with the reason for it, unless they are plainly background', async () => {
    const files = fileOf(
      'Student ID|Entry score|Gender|Adviser|Days active|Band|Application date|Final mark',
      (s) => [
        s.id,
        s.i ? s.school : 999,
        'FM'[s.i % 2],
        `Adviser ${s.i % 3}`,
        s.noise,
        Math.floor(s.mark / 10),
        45700 + s.noise,
        s.mark,
      ],
    );
    const { form } = (await opened(files)).questions.at(-1);
    expect(form.groups.map(({ reason, items }) => [reason.id, ...items.map(({ label }) => label)])).toEqual([
      ['group.protected', 'Gender'],
      ['group.shown', 'Adviser'],
      ['group.decisive', 'Band'],
      ['group.background', 'Entry score'],
      ['group.totals', 'Days active'],
    ]);
    const data = await prepared(files);
    expect(Object.entries(usesIn(data)).filter(([, use]) => use === 'predictor')).toEqual([
      ['Entry score', 'predictor'],
    ]);
    expect([usesIn(data)['Application date'], variableIn(data, 'Entry score').values[0]]).toEqual([
      'date',
      NaN,
    ]);
  });

  test('that are derived from dates need no stage', async () => {
    const files = fileOf('Student ID|Applied on|Admitted on|Final mark', (s) => [
      s.id,
      '2025-03-01',
      `2025-04-1${s.i % 9}`,
      s.mark,
    ]);
    const derived = [{ name: 'Wait', kind: 'days-between', of: ['Applied on', 'Admitted on'] }];
    expect(usesIn(await prepared(files, { derived })).Wait).toBe('predictor');
  });

  test('that are known after the last stage are named', async () => {
    const { notes } = await prepared(
      withMarks(({ mark }) => mark),
      { stages: [0, 12], columns: { 'Entry score': { knownFrom: 14 } } },
    );
    expect(notes.map(worded).join()).toMatch(/“Entry score” is known only after the last stage/);
  });
});
