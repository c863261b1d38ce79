import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { conflictsIn, withSideChosen } from '../../src/outreach/workbooks/conflicts';
import { withDateGiven } from '../../src/outreach/workbooks/held';
import { merged } from '../../src/outreach/workbooks/merge';
import { readDrop } from '../../src/project/drop';
import { withReturned } from '../../src/project/returned';
import { corrected } from '../../src/results/contacts';
import { dealtWeek, zipOf } from '../support/dealt-week';
import { TODAY, told } from '../support/returns';
import { Session } from '../support/session';
import { recordedIn } from '../support/weekly';
import { advisedExports, booksIn, filled, saved } from '../support/workbooks';

const { session, list, book, start, dropped, inTurn } = await dealtWeek();

describe('merging', () => {
  const first = { date: '2026-10-05', how: 'email', result: 'sent' };
  const copy = (changes, ...rest) => saved(filled(book, { ...first, ...changes }), ...rest);

  test('a copy that was filled further corrects, and an older one never rolls back', async () => {
    const [older, newer] = [copy({}), copy({ result: 'replied', text: 'Coming on Friday' })];
    for (const files of [
      [older, newer, older],
      [newer, older],
    ])
      expect((await inTurn(start, ...files)).contacts).toMatchObject([
        { result: 'replied', earlier: [{ result: 'awaiting' }] },
      ]);
  });

  test('of two that disagree, the later stands only if one person saved both', async () => {
    const by = (LastAuthor, day, text) =>
      copy({ text }, 'it.xlsx', { LastAuthor, ModifiedDate: new Date(`2026-10-0${day}`) });
    const mended = await inTurn(start, by('Hal', 7, 'Friday'), by('Hal', 6, 'Monday'));
    expect([mended.contacts[0].text, conflictsIn(mended)]).toEqual(['Friday', []]);
    const disputed = await inTurn(start, by('Hal', 6, 'Monday'), by('Bo', 7, 'Friday'));
    expect(conflictsIn(disputed)).toMatchObject([
      { contact: { text: 'Monday' }, theirs: { text: 'Friday' } },
    ]);
  });

  test('a change on both sides is a conflict that outlasts saving, and each choice holds', async () => {
    const once = await inTurn(start, copy({}));
    const edited = { ...once, contacts: [corrected(once.contacts[0], { text: 'Ours' })] };
    expect(await inTurn(edited, copy({}))).toEqual(edited);
    const theirs = copy({ text: 'Theirs' });
    const holder = Object.assign(new Session(), {
      data: { ...session.data, inputs: { ...session.inputs, memory: await inTurn(edited, theirs) } },
    });
    const { memory } = (await holder.reopened()).inputs;
    const [conflict] = conflictsIn(memory);
    expect(conflict).toMatchObject({
      ourFile: undefined,
      contact: { text: 'Ours' },
      theirs: { text: 'Theirs' },
    });
    for (const [side, texts] of Object.entries({
      ours: ['Ours'],
      theirs: ['Theirs'],
      both: ['Ours', 'Theirs'],
    })) {
      const after = await inTurn(withSideChosen(memory, conflict, side), theirs, copy({}));
      expect([after.contacts.map(({ text }) => text), conflictsIn(after)]).toEqual([texts, []]);
      expect(JSON.stringify(after.contacts)).toMatch(/(?=.*Ours)(?=.*Theirs)/);
    }
  });

  test('last week’s workbook merges after this week’s, also for a student who has left', async () => {
    const later = await session.reopened();
    const exports = Object.entries(advisedExports(5)).slice(0, 2);
    await later.drop(
      Object.fromEntries(exports.map(([name, text]) => [name, text.replace(/^.*N107.*\n/gm, '')])),
    );
    await later.answerAll();
    const week = await recordedIn(later);
    expect(week.study.roster.keys).not.toContain('107');
    const now = (await booksIn(await zipOf(week)))['earlymark-hal-ng.xlsx'];
    let { memory } = later.inputs;
    for (const cells of [filled(now, { how: 'x' }), filled(book, { how: 'x' }, { how: 'x' })]) {
      const { returned } = await readDrop([saved(cells)], later.host.reader);
      ({ memory } = merged(
        withReturned({ ...later.inputs, memory }, returned).inputs.memory,
        week.study,
        TODAY,
      ));
    }
    expect(memory.contacts.map(({ person, date }) => `${person.key} ${date}`).sort()).toEqual([
      '107 2026-10-05',
      '115 2026-10-05',
      '115 2026-10-12',
    ]);
  });

  test('any copies of workbooks, in any order and any number of times, give the record of the last', async () => {
    const contact = fc.record({
      student: fc.integer({ min: 1, max: 3 }),
      how: fc.constantFrom('email', 'phone', 'x'),
      result: fc.constantFrom('replied', 'met', 'sent'),
      text: fc.constantFrom('Ill', 'Ill, but better', 'Busy'),
      since: fc.integer({ min: 0, max: 2 }),
    });
    const copyAt = (contacts, time) => {
      const typed = contacts
        .map(({ student, how, result, text, since }, i) => ({
          student,
          since,
          fields: {
            date: `2026-10-1${i}`,
            how,
            ...(time > since && { result }),
            ...(time > since + 1 && { text }),
          },
        }))
        .filter(({ since }) => since <= time);
      const cells = [book[0], book[1], ...typed.map(({ student }) => book[student])];
      return saved(filled(cells, {}, ...typed.map(({ fields }) => fields)), `${time}.csv`);
    };
    const times = fc.array(fc.integer({ min: 0, max: 4 }), { minLength: 1, maxLength: 5 });
    await fc.assert(
      fc.asyncProperty(fc.array(contact, { maxLength: 6 }), times, async (contacts, order) => {
        const files = order.map((time) => copyAt(contacts, time));
        const memory = await inTurn(start, ...files);
        expect(told(memory)).toEqual(told(await inTurn(start, copyAt(contacts, Math.max(...order)))));
        expect(conflictsIn(memory)).toEqual([]);
        expect((await dropped(memory, ...files)).memory).toEqual(memory);
      }),
      { seed: 1, numRuns: 40 },
    );
  });
});

test('a row that is dated in the future is no contact until its day, or until it is given another', async () => {
  const file = saved(
    filled(book, { date: '2026-10-06', how: 'phone' }, { date: '2027-10-06', how: 'meeting' }),
  );
  const { inputs } = await dropped(start, file);
  const on = (date, memory) => merged(memory, list.study, date).memory;
  const datesIn = ({ contacts }) => contacts.map(({ date }) => date);
  const early = on('2026-10-07', inputs.memory);
  expect([datesIn(early), early.returns.held[0].cause]).toEqual([['2026-10-06'], 'future']);
  expect(datesIn(on('2027-10-06', early))).toEqual(['2026-10-06', '2027-10-06']);
  const mended = on('2026-10-07', withDateGiven(early, early.returns.held[0], '2026-10-07'));
  expect(datesIn((await dropped(mended, file)).memory)).toEqual(['2026-10-06', '2026-10-07']);
});
