// Random sequences of a user's actions. SEQUENCES=500 and FIRST_SEQUENCE=100 make a longer or another run.
import { expect, test } from 'vitest';
import { Random } from '../../src/numeric/random';
import { withAnswer } from '../../src/project/changes';
import { runStudy } from '../../src/results/run-study';
import { shortlistOf } from '../../src/results/shortlist';
import { rowsOfPerson, studentOfMatch } from '../../src/roster/person';
import { worded } from '../../src/text/say';
import { Session } from '../support/session';
import { hindrance, studyFrom } from '../support/study';
import { EDITS, exportsInUse, FILE_ACTIONS, FINISHED, HAND_ACTIONS, oneOf, REFUSED, whoIs } from './actions';

const COUNT = Number(process.env.SEQUENCES ?? 10);
const FIRST = Number(process.env.FIRST_SEQUENCE ?? 0);
const ACTIONS_IN_EACH = 14;
const MOST_MENDING_STEPS = 12;
const MOST_STATES_TRIED = 150;
const SHARE_RUN = 0.2;
const ASKS_FOR_FILES =
  /\bAdd (the exports|the gradebook|the running term’s files|the term’s log)|add a file that has it/;

const PROJECT_ACTIONS = {
  async refuse(session, random) {
    const before = session.data.inputs;
    await session.drop(oneOf(random, REFUSED), { newTerm: oneOf(random, [undefined, 'running']) });
    expect(session.data.inputs).toBe(before);
    expect(session.refusals).toHaveLength(1);
  },
  async reopen(session) {
    const shown = ({ data: { status, recipe, roster, setAside, questions, obstacle, inputs } }) => ({
      ...{ status, recipe, roster, setAside, questions, obstacle },
      ...{ notes: inputs.notes, byHand: inputs.byHand, contacts: inputs.memory.contacts },
    });
    const before = shown(session);
    await session.drop([await session.saved()]);
    expect(session.refusals).toEqual([]);
    expect(shown(session)).toEqual(before);
  },
};

const KINDS = [FILE_ACTIONS, FILE_ACTIONS, EDITS, EDITS, EDITS, HAND_ACTIONS, HAND_ACTIONS, PROJECT_ACTIONS];

/** The inputs after each thing that the page offers, or asks for. */
async function* waysOn(host, data) {
  const { questions, obstacle, inputs } = data;
  for (const choice of (questions[0] ?? obstacle).choices) yield withAnswer(inputs, choice);
  if (ASKS_FOR_FILES.test(hindrance(data)))
    yield (await host.drop(inputs, await exportsInUse(inputs))).inputs;
}

/** A state that can run, reached by what is offered alone. */
async function mended(host, start) {
  const seen = new Set();
  async function search(data, stepsLeft) {
    expect(hindrance(data)).not.toMatch(/unexpected/);
    if (data.status === 'ready') return data;
    const state = JSON.stringify([
      data.inputs.draft,
      data.inputs.recipeFile,
      data.inputs.files.map(({ file }) => file.size),
    ]);
    if (!stepsLeft || seen.has(state) || seen.size > MOST_STATES_TRIED) return undefined;
    seen.add(state);
    for await (const inputs of waysOn(host, data)) {
      const found = await search(await host.read(inputs), stepsLeft - 1);
      if (found) return found;
    }
  }
  return (await search(start, MOST_MENDING_STEPS)) ?? expect.unreachable(`A dead end: ${hindrance(start)}`);
}

async function expectToRun(data) {
  const { recipe, inputs } = data;
  const cheap = {
    ...recipe,
    methods: inputs.model ? recipe.methods : ['linear'],
    decision: { ...recipe.decision, inResults: true },
    network: { ...recipe.network, inResults: true },
  };
  const results = await runStudy(studyFrom({ ...data, recipe: cheap }));
  const { study, evidence } = results;
  // A late stage that everyone has left by is reported as such, and the others stand.
  const failures = evidence.failures.filter(
    ({ spec, reason }) => reason.id !== 'study.tooFewToTrain' || spec.stage === study.roster.stages[0],
  );
  expect(failures.map(({ reason }) => worded(reason)).join()).toBe('');
  await shortlistOf(results);
}

const idsAt = ({ identity }, row) =>
  identity.flatMap(({ name, kind, values }) =>
    kind !== 'name' && /10\d{5}/.test(values[row]) ? `${name} ${values[row]}` : [],
  );

/** Knows whom each note, contact and match was made about, and checks that it finds them for as long as an id of theirs is there. */
function witness() {
  const made = new Map();
  function check(people, person, rows) {
    const key = JSON.stringify(person);
    if (!made.has(key)) made.set(key, { who: whoIs(people, rows[0]), ids: idsAt(people, rows[0]) });
    const { who, ids } = made.get(key);
    if (!who) return;
    for (const row of rows) expect(whoIs(people, row) ?? who, key).toBe(who);
    const isThere = people.keys.some((_, row) => idsAt(people, row).some((id) => ids.includes(id)));
    if (isThere) expect(rows, key).not.toEqual([]);
  }
  return ({ roster, terms, inputs }) => {
    for (const { person } of roster ? [...inputs.notes, ...inputs.memory.contacts] : [])
      check(roster, person, rowsOfPerson(roster, person));
    for (const match of inputs.byHand.matches.filter(({ person }) => person)) {
      const students = terms.find(({ id }) => id === match.term)?.students;
      const student = students && studentOfMatch(students, match);
      if (students) check(students, match.person, student === undefined ? [] : [student]);
    }
  };
}

const seeds = Array.from({ length: COUNT }, (_, i) => FIRST + i);

test.each(seeds)(
  'no sequence of actions meets a dead end, or loses a note, match or contact (%i)',
  async (seed) => {
    const random = new Random('sequence', seed);
    const session = await Session.ready(FINISHED, { validation: { folds: 3 } });
    const expectSamePeople = witness();
    const done = [];
    const act = async (name, action) => {
      const { notes, byHand, memory } = session.inputs;
      done.push(name);
      const detail = await action(session, random);
      if (detail) done.push(JSON.stringify(detail));
      if (!['note', 'undo'].includes(name)) expect(session.inputs.notes).toEqual(notes);
      if (!['contact', 'undo'].includes(name))
        expect(session.inputs.memory.contacts).toEqual(memory.contacts);
      if (!['match', 'unmatch', 'answer', 'undo'].includes(name))
        expect(session.inputs.byHand).toEqual(byHand);
      expect(session.refusals.join()).not.toMatch(/unexpected/);
      expectSamePeople(session.data);
      const ready = await mended(session.host, session.data);
      if (random.uniform() < SHARE_RUN) await expectToRun(ready);
    };
    try {
      for (const name of ['note', 'match', 'contact']) await act(name, HAND_ACTIONS[name]);
      for (let i = 0; i < ACTIONS_IN_EACH; i++)
        await act(...oneOf(random, Object.entries(oneOf(random, KINDS))));
    } catch (cause) {
      throw new Error(`${cause.message}\nAfter: ${done.join(' ')}`, { cause });
    }
  },
);
