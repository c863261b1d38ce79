import type { LoadedFile } from '../../../workers/data.worker';
import { parseRecipe } from '../../study/recipe/parse';
import type { Draft } from '../../study/recipe/schema';
import { listed, quoted } from '../../text/format';
import { messageOf, Problem } from '../../text/problem';
import { workbench } from './workbench.svelte';

let filesSeen = 0;

export const numbered = (files: File[]): LoadedFile[] => files.map((file) => ({ id: filesSeen++, file }));

const isRecipe = ({ name }: File): boolean => /\.json$/i.test(name);

async function readRecipe(recipes: File[]): Promise<Draft> {
  if (recipes.length === 1) return parseRecipe(await recipes[0].text(), recipes[0].name);
  throw new Problem(`${listed(recipes.map(({ name }) => quoted(name)))} are all recipes. Add one at a time.`);
}

/** Adds data files, a later one replacing its namesake. A recipe among them replaces the settings, and runs. */
export async function openFiles(dropped: File[]): Promise<void> {
  workbench.refusals = [];
  const recipes = dropped.filter(isRecipe);
  const added = dropped.filter((file) => !isRecipe(file));
  let draft: Draft | undefined;
  try {
    if (recipes.length) draft = await readRecipe(recipes);
  } catch (cause) {
    workbench.refusals = [messageOf(cause)];
  }
  const kept = workbench.inputs.files.filter(({ file }) => !added.some(({ name }) => name === file.name));
  workbench.step = 'Data';
  await workbench.change({ files: [...kept, ...numbered(added)], draft: draft ?? workbench.draft });
  if (draft) await workbench.start();
}
