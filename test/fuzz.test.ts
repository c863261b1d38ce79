// FUZZ_RUNS=5000 and FUZZ_SEED=2 make a longer or another run.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readModel } from '../src/saved/model-file';
import { readProject } from '../src/saved/project';
import { Random } from '../src/numeric/random';
import { sum } from '../src/numeric/summary';
import { columnFrom } from '../src/read/dictionary';
import { readNumbers } from '../src/read/numbers';
import { readTimes } from '../src/read/times';
import { conductStudy } from '../src/study/conduct';
import { readRecipe } from '../src/saved/recipe';
import { worded } from '../src/text/say';
import { gradebooks, moodleLog } from './support/exports';
import { hindrance, prepared, studyFrom } from './support/study';

const RUNS = Number(process.env.FUZZ_RUNS ?? 200);
const PIECES = [
  ...',;"\t\n\r-%():/.#| 09é',
  '',
  '__proto__',
  'constructor',
  '1e999',
  '31/02/2025',
  '99999999999',
  'NaN',
  '\uFEFF',
  '(Real)',
];
const VALUES = [null, 0, -1, 1e9, 0.5, '', 'x', '__proto__', true, [], {}, [[]], ['x'], '2025-02-31'];
const sample = (name) => readFileSync(`test/formats/1/${name}`);
const oneOf = (random, items) => items[random.integer(items.length)];

function fuzz(name, attempt) {
  test(name, { timeout: 600 * RUNS }, async () => {
    for (let run = 0; run < RUNS; run++) {
      await attempt(new Random(process.env.FUZZ_SEED ?? 1, name, run)).catch((cause) => {
        if (cause.name !== 'Problem') throw Object.assign(cause, { message: `Run ${run}: ${cause.message}` });
      });
    }
  });
}

function mangled(text, random) {
  for (let edits = 1 + random.integer(3); edits > 0; edits--) {
    // The header decides most, so half of the edits fall near it.
    const at = random.integer(random.uniform() < 0.5 ? Math.min(300, text.length) : text.length);
    text = text.slice(0, at) + oneOf(random, PIECES) + text.slice(at + oneOf(random, [0, 1, 1, 8, 60]));
  }
  return text;
}

fuzz('a mangled export is read with every row accounted for, or refused', async (random) => {
  const files = { 'grades.csv': oneOf(random, Object.values(gradebooks)), 'log.csv': moodleLog() };
  const name = oneOf(random, Object.keys(files));
  const data = await prepared({ ...files, [name]: mangled(files[name], random) });
  expect(hindrance(data)).not.toMatch(/unexpected/);
  for (const { read, joined, leftOut } of data.obstacle ? [] : data.files)
    expect(joined + sum(leftOut.map(({ count }) => count))).toBe(read);
});

fuzz('any text is a finite number, a whole day, or neither', async (random) => {
  const column = columnFrom('x', 20, () =>
    mangled(
      oneOf(random, ['1,234.56', '85.00 %', '28 déc. 23, 19:31:55', '5/4/2026', '2025-03-02T10:00']),
      random,
    ),
  );
  const { numbers, statuses } = readNumbers(column);
  expect(Array.from(numbers, Number.isFinite)).toEqual(statuses.map((status) => status === 'number'));
  expect(
    readTimes(column, undefined, 20_000).days.filter((day) => !Number.isNaN(day) && !Number.isInteger(day)),
  ).toHaveLength(0);
});

const project = readProject(new File([sample('sample.project.earlymark')], 'a.earlymark'));

fuzz('a mangled recipe runs, or is refused', async (random) => {
  const recipe = JSON.parse(sample('sample.recipe.json').toString());
  let [owner, key] = [recipe, oneOf(random, Object.keys(recipe))];
  while (
    owner[key] &&
    typeof owner[key] === 'object' &&
    Object.keys(owner[key]).length &&
    random.uniform() < 0.8
  )
    [owner, key] = [owner[key], oneOf(random, Object.keys(owner[key]))];
  owner[key] = oneOf(random, [undefined, ...VALUES]);
  const draft = { ...readRecipe(JSON.stringify(recipe), 'a.json'), methods: ['linear'] };
  const data = await prepared((await project).files, draft);
  const { failures } = data.obstacle ? { failures: [] } : await conductStudy(studyFrom(data));
  expect([hindrance(data), ...failures.map(({ reason }) => worded(reason))].join()).not.toMatch(/unexpected/);
});

fuzz('a damaged model or project is refused, or opens unchanged', async (random) => {
  const text = sample('sample.model.json').toString();
  if (random.uniform() < 0.5)
    return expect(readModel(mangled(text, random), 'a.json')).toEqual(readModel(text, 'a.json'));
  const bytes = sample('sample.project.earlymark');
  bytes[random.integer(bytes.length)] ^= 1 << random.integer(8);
  const contents = async ({ files, ...rest }) => [rest, await Promise.all(files.map((file) => file.text()))];
  expect(await contents(await readProject(new File([bytes], 'a.earlymark')))).toEqual(
    await contents(await project),
  );
});
