// What a user can do, chosen at random. An action that the state gives no control for does nothing.
import { withoutMatch, withoutSetting } from '../../src/project/changes';
import {
  unusedFiles,
  withFileUsed,
  withoutModel,
  withTableChanged,
  withTableFirst,
} from '../../src/project/terms';
import { columnChanges } from '../../src/recipe/edit';
import { writtenIn } from '../../src/recipe/written';
import { namesOf } from '../../src/roster/columns';
import { modelText } from '../../src/saved/model-file';
import { recipeText } from '../../src/saved/recipe';
import { courseFiles, reshaped, withCells, withoutColumn, zipOf } from '../support/course';
import { fullModel } from '../support/full-model';
import { conducted } from '../support/study';

export const FINISHED = await courseFiles();
const LATER = await courseFiles({ seed: 2, start: '2026-02-02' });
const RUNNING = await courseFiles({ seed: 3, start: '2026-09-07', weeksSoFar: 3 });
const TERMS = [FINISHED, LATER, RUNNING];

const studied = await conducted(FINISHED, {
  methods: ['linear'],
  stages: [0, 2, 4],
  derived: [{ name: 'Band', kind: 'bands', of: ['Entry points'], cuts: [420] }],
  decision: { remedy: 'group-cutoffs' },
});
const MODEL = modelText(await fullModel(studied));
const RECIPE = recipeText(writtenIn(studied.study.recipe));

export const oneOf = (random, items) => items[random.integer(items.length)];
const someOf = (random, items) => items.filter(() => random.uniform() < 0.5);

/** The number in a student's name, id and address; none for a row that is not one student's. */
export function whoIs({ identity }, row) {
  const numbers = new Set(identity.flatMap(({ values }) => values[row].match(/10\d{5}/g) ?? []));
  return numbers.size === 1 ? [...numbers][0] : undefined;
}

/** The exports of the course that the latest term holds. */
export async function exportsInUse({ files, draft }) {
  const names = draft.terms.at(-1)?.tables.map(({ file }) => file) ?? [];
  const open = files.find(({ tables }) => tables.some((name) => names.includes(name)));
  const seed = /10([123])00\d\d/.exec((await open?.file.text()) ?? '')?.[1];
  return TERMS[(seed ?? 1) - 1];
}

const CHANGED_EXPORTS = [
  ['grades.csv', (text) => text.replace('Problem set 1', 'Homework A')],
  ['grades.csv', (text) => withoutColumn(text, 'Assignment: Problem set 2 (Percentage)')],
  ['grades.csv', (text) => withoutColumn(text, 'ID number')],
  ['grades.csv', (text) => withoutColumn(text, 'Course total (Percentage)')],
  ['grades.csv', (text) => withCells(text, 'ID number', (id, i) => (i < 2 ? '' : id))],
  ['grades.csv', (text) => withCells(text, 'ID number', (id) => `00${id}`)],
  ['grades.csv', (text) => reshaped(text, ([header, ...rows]) => [header, ...rows.slice(5).reverse()])],
  ['grades.csv', (text) => text.slice(0, 900)],
  ['log.csv', (text) => text.slice(0, text.length / 2)],
  ['log.csv', (text) => text.replaceAll('File: ', 'Handout: ')],
  ['background.csv', (text) => text.replaceAll('Arts', 'Humanities').replaceAll(',2024,', ',2025,')],
  ...['Gender', 'Programme', 'Entry points', 'Intake year', 'Last day'].map((name) => [
    'background.csv',
    (text) => withoutColumn(text, name),
  ]),
];

export const REFUSED = [
  { 'notes.pdf': '%PDF-1.7\n\0\0\0' },
  { 'grades.csv': '' },
  { 'a.json': '{"earlymark":' },
  { 'a.json': RECIPE.replace('"seed"', '"sead"') },
  { 'a.json': MODEL.slice(0, -9) },
  { 'a.earlymark': 'PK' },
];

export const FILE_ACTIONS = {
  async add(session, random) {
    const files = Object.entries(await exportsInUse(session.inputs));
    await session.drop(Object.fromEntries(someOf(random, files)));
  },
  async replace(session, random) {
    const [name, change] = oneOf(random, CHANGED_EXPORTS);
    await session.drop({ [name]: change((await exportsInUse(session.inputs))[name]) });
  },
  async remove(session, random) {
    const tables = session.inputs.files.flatMap((open) => open.tables);
    if (tables.length) await session.remove(oneOf(random, tables));
  },
  async use(session, random) {
    const open = oneOf(random, [undefined, ...unusedFiles(session.inputs)]);
    if (open) await session.change((inputs) => withFileUsed(inputs, open));
  },
  async addTerm(session, random) {
    const [files, newTerm] = oneOf(random, [
      [LATER, 'finished'],
      [RUNNING, 'running'],
      [{ 'course.zip': zipOf(RUNNING) }, 'running'],
      [{ 'log.csv': LATER['log.csv'] }, 'finished'],
    ]);
    if (session.inputs.draft.terms.length < 3) await session.drop(files, { newTerm });
  },
  async model(session, random) {
    if (session.inputs.model) return session.change(withoutModel);
    const files = { 'a.model.json': MODEL, ...oneOf(random, [{}, RUNNING]) };
    await session.drop(files, { isStudied: random.uniform() < 0.5 });
  },
  async recipe(session, random) {
    const { status, recipe } = session.data;
    const own = status === 'ready' ? recipeText(writtenIn(recipe)) : RECIPE;
    await session.drop({ 'a.recipe.json': oneOf(random, [own, RECIPE, RECIPE.replace('Band', 'Age')]) });
  },
};

/** Each gives the changes that a form could make, with names from what is on the page. */
const SETTINGS = {
  stages: ({ one }) => [[['stages'], one([[2, 4], [0, 1, 3], [1], [3, 6], undefined])]],
  knownFrom: ({ column, one }) => columnChanges(column(), { knownFrom: one([0, 1, 2, 9]) }),
  flag: ({ column, one }) => columnChanges(column(), { [one(['protected', 'ignored'])]: one([true, false]) }),
  type: ({ column, one }) => columnChanges(column(), { type: one(['category', 'number']), label: 'Shown' }),
  levelLabels: ({ column, level }) => columnChanges(column(), { levelLabels: { [level()]: 'Other' } }),
  unobserved: ({ column, cohort }) => columnChanges(column(), { unobserved: [cohort()] }),
  outcome: ({ anyColumn }) => [[['outcome'], { column: anyColumn() }]],
  where: ({ one, grouped }) => {
    const { name, levels } = grouped();
    return [[['where', name], [one(levels).level]]];
  },
  leftAt: ({ one, anyColumn }) => [[['leftAt'], one([anyColumn(), 'Last day', null, undefined])]],
  validation: ({ one, grouped }) => {
    const { name, levels } = grouped();
    const designs = [{ folds: 3 }, { foldColumn: name }, { cohortColumn: name }];
    return [[['validation'], one([...designs, { cohortColumn: name, test: [one(levels).level] }])]];
  },
  locked: ({ cohort }) => [[['locked'], [cohort()]]],
  leaveOut: ({ cohort }) => [[['variables', 'leaveOut'], [cohort()]]],
  derived: ({ one, column }) => {
    const band = { name: 'Band', kind: 'bands', of: [column()], cuts: [50] };
    const pair = {
      name: 'Pair',
      kind: one(['ratio', 'interaction']),
      of: [column(), one(['Band', column()])],
    };
    return [[['derived'], one([[band], [band, pair], [pair], []])]];
  },
  variables: ({ one, column }) => [
    one([
      [['variables', one(['forceIn', 'knownInTime'])], [column()]],
      [['variables', 'within'], column()],
      [['variables', 'columns', column()], { missing: 'mean', within: column() }],
      [['variables', 'selection'], 'forward-aic'],
    ]),
  ],
  decision: ({ one, stage, column }) => [
    one([
      [['decision', 'stage'], stage()],
      [['decision', 'bands', column()], [20]],
    ]),
  ],
  remedy: ({ one, column }) => [
    [['decision', 'equalise'], one(['Gender', 'Age', column()])],
    [['decision', 'remedy'], one(['group-cutoffs', 'reduction'])],
  ],
  network: ({ one, stage, column }) => [
    one([
      [['network', 'stage'], stage()],
      [
        ['network', one(['variables', 'order'])],
        [column(), column()],
      ],
      [['network', 'cuts', column()], { at: [50] }],
    ]),
  ],
  arcs: ({ one, column, outcome }) => {
    const arc = [column(), one([column(), outcome])];
    const arcs = one([[arc], [arc, arc], [arc, arc.toReversed()], [[outcome, column()]]]);
    return [[['network', one(['require', 'require', 'forbid'])], arcs]];
  },
  term: ({ one, term }) => [
    one([
      [['terms', term(), 'name'], one(['Autumn', 'Spring'])],
      [['terms', term(), 'start'], one(['2025-09-01', '2026-09-07', undefined])],
      [['terms', term(), 'end'], one(['2025-09-28', undefined])],
      [['terms', term(), 'asOf'], one([true, '2026-09-20', '2025-09-21', undefined])],
    ]),
  ],
};

function namesOnPage({ data }, random) {
  const { roster, columns, inputs, outcome } = data;
  const one = (items) => oneOf(random, items);
  const groupings = columns.filter(({ levels }) => levels.length > 0 && levels.length < 5);
  const grouped = () => one(groupings) ?? { name: 'Gender', levels: [{ level: 'Male' }] };
  return {
    one,
    grouped,
    outcome: outcome?.column ?? 'Gone',
    column: () => one(namesOf(roster?.variables ?? columns)) ?? 'Gone',
    anyColumn: () => one(namesOf(columns)) ?? 'Gone',
    level: () => one(grouped().levels).level,
    cohort: () => one(roster?.cohorts?.names ?? ['2024']),
    stage: () => one(roster?.stages ?? [{ number: 2 }]).number,
    term: () => random.integer(inputs.draft.terms.length),
  };
}

const editing = (changesOf) => async (session, random) => {
  const changes = changesOf(namesOnPage(session, random));
  await session.answer({ changes });
  return changes;
};

export const EDITS = {
  ...Object.fromEntries(Object.entries(SETTINGS).map(([name, changesOf]) => [name, editing(changesOf)])),
  async table(session, random) {
    const report = oneOf(random, [undefined, ...session.data.files]);
    if (!report) return;
    const column = oneOf(random, report.columns);
    const changes = oneOf(random, [
      { id: [column] },
      { id: [] },
      { role: oneOf(random, ['students', 'activity', 'marks']) },
      { [oneOf(random, ['time', 'resource', 'count'])]: column },
      undefined,
    ]);
    if (changes)
      await session.change((inputs) => withTableChanged(inputs, report, (old) => ({ ...old, ...changes })));
    else await session.change((inputs) => withTableFirst(inputs, report));
    return [report.file, changes];
  },
};

export const HAND_ACTIONS = {
  async answer(session, random) {
    const { questions, checks, obstacle } = session.data;
    const choices = [...questions.slice(0, 1), ...checks, obstacle].flatMap((each) => each?.choices ?? []);
    if (choices.length) await session.answer(oneOf(random, choices));
  },
  async forget(session, random) {
    const { setAside, inputs } = session.data;
    if (setAside.length && !inputs.model)
      await session.change((before) => withoutSetting(before, oneOf(random, setAside)));
  },
  async note(session, random) {
    const { roster, status } = session.data;
    const row = random.integer(status === 'ready' ? roster.ids.length : 1) % 6;
    if (status === 'ready' && whoIs(roster, row)) await session.note(row, whoIs(roster, row));
  },
  async contact(session, random) {
    const { roster, status } = session.data;
    const row = random.integer(status === 'ready' ? roster.ids.length : 1) % 6;
    if (status === 'ready' && whoIs(roster, row)) await session.contact(row);
  },
  async match(session, random) {
    const { files, terms } = session.data;
    const report = files.find(({ unmatched }) => unmatched.length);
    if (!report) return;
    const { students } = terms.find(({ position }) => position === report.term);
    await session.match(report, report.unmatched[0].who, random.integer(students.ids.length) % 6);
  },
  async unmatch(session) {
    const [match] = session.inputs.byHand.matches;
    if (match) await session.change((inputs) => withoutMatch(inputs, match));
  },
  undo: (session) => session.undo(),
};
