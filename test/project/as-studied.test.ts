import { expect, test } from 'vitest';
import { writtenIn } from '../../src/recipe/written';
import { projectFile, readProject } from '../../src/saved/project';
import { courseFiles } from '../support/course';
import { Session } from '../support/session';

const course = await courseFiles();

/** Opens the project that a release would have saved, had it proposed what `other` was told. */
async function savedByAnotherRelease(chosen, other) {
  const project = await readProject(await (await Session.ready(course, chosen)).saved());
  const studied = writtenIn((await Session.ready(course, { ...chosen, ...other })).data.recipe);
  return Session.of([new File([await projectFile({ ...project, studied })], 'a.earlymark')]);
}

test('a project keeps only the user’s choices while they give its recipe, so proposals follow the files', async () => {
  const session = await Session.ready({ 'grades.csv': course['grades.csv'] }, { seed: 4 });
  const reopened = await session.reopened();
  expect(reopened.inputs.draft).toEqual(session.inputs.draft);
  await reopened.drop({ 'log.csv': course['log.csv'] });
  expect(reopened.data.recipe.stages).toEqual([0, 1, 2, 3, 4]);
});

test('where this release would propose otherwise, a project opens as it was studied', async () => {
  const { data } = await savedByAnotherRelease({}, { stages: [1, 3], minimumCount: 5 });
  expect(data).toMatchObject({ status: 'ready', proposals: [], recipe: { stages: [1, 3], minimumCount: 5 } });
});

test('what was set aside stays so, without undoing the rest of what was studied', async () => {
  const chosen = { columns: { Gone: { knownFrom: 2 } }, variables: { forceIn: ['Gone'] } };
  const other = { columns: { Tutorial: { protected: true } }, variables: { missing: 'constant' } };
  const { data } = await savedByAnotherRelease(chosen, other);
  expect(data.setAside.map(({ path }) => path)).toEqual([
    ['columns', 'Gone'],
    ['variables', 'forceIn', 0],
  ]);
  expect(data.recipe).toMatchObject(other);
});

test('a file that is waited for, and a remedy whose column has gone, stay set aside beside the dates studied', async () => {
  const term = { name: 'A', tables: [...Object.keys(course), 'gone.csv'].map((file) => ({ file })) };
  const chosen = { terms: [term], decision: { equalise: 'Gone', remedy: 'reduction' } };
  const { data, inputs } = await savedByAnotherRelease(chosen, { terms: [{ ...term, start: '2025-09-01' }] });
  expect(data.setAside.map(({ setting }) => setting)).toEqual(['file', 'remedy']);
  expect([data.recipe.terms[0].start, inputs.draft.decision.remedy]).toEqual(['2025-09-01', 'reduction']);
});
