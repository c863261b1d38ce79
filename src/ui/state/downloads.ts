import { csvFile } from '../../export/csv';
import { pause } from '../../export/pause';
import { reportHtml } from '../../export/report/html';
import type { ReportRequest } from '../../export/report/section';
import { modelText } from '../../export/saved/model-file';
import { leftOpen, recipeText, resolvedRecipe } from '../../export/saved/recipe';
import { studentList, type Sheet } from '../../export/student-list';
import { listingOf } from '../../results/listing';
import type { Results } from '../../results/results';
import { resultsFile } from '../../results/results-file';
import { shareableModel } from '../../results/shareable';
import { keepResults } from '../../saved/keep';
import { USUAL_MINIMUM_COUNT } from '../../study/recipe/resolve';
import { messageOf, worded } from '../../text/say';
import { saveFile } from '../save-file';
import { workbench } from './workbench.svelte';

/** Makes a file from the finished study and saves it, saying meanwhile that it is on its way. */
export async function download(
  name: string,
  make: (results: Results) => Promise<Blob> | Blob,
): Promise<void> {
  workbench.making = name;
  try {
    saveFile(name, await make(workbench.results!));
  } catch (cause) {
    workbench.refusals = [{ message: `${name} could not be made. ${messageOf(cause)}`, stops: false }];
  }
  workbench.making = '';
}

export const downloadResults = (): Promise<void> =>
  download('earlymark-results.json', (results) => resultsFile(results, worded));

async function listSheet({ study, decision }: Results): Promise<Sheet> {
  return studentList(study, await listingOf(study, decision), new Map(workbench.inputs.notes));
}

export const downloadList = (): Promise<void> =>
  download('earlymark-students.csv', async (results) => {
    const { header, rows } = await listSheet(results);
    return csvFile(header, rows);
  });

export const downloadListWorkbook = (): Promise<void> =>
  download('earlymark-students.xlsx', async (results) => {
    const sheet = await listSheet(results);
    return workbench.source.call((service) => service.workbookFile(sheet));
  });

export const minimumCount = (): number => workbench.draft.minimumCount ?? USUAL_MINIMUM_COUNT;

async function makeReport(results: Results, form: ReportRequest['form']): Promise<string> {
  const { inputs, data, source, log } = workbench;
  const fingerprintOf = async ({ file }: { file: File }): Promise<ReportRequest['fingerprints'][0]> => ({
    name: file.name,
    digest: await source.call((service) => service.fingerprint(file)),
  });
  const request = {
    ...results,
    form,
    minimumCount: minimumCount(),
    files: data!.files,
    variations: log.tried.length,
  };
  return reportHtml({
    ...request,
    fingerprints: await Promise.all(form === 'technical' ? inputs.files.map(fingerprintOf) : []),
  });
}

export const downloadReport = (form: ReportRequest['form']): Promise<void> =>
  download(
    `earlymark-${form === 'summary' ? 'summary' : 'model-card'}.html`,
    async (results) => new Blob([await makeReport(results, form)], { type: 'text/html' }),
  );

export const saveRecipe = (): Promise<void> =>
  download('earlymark.recipe.json', ({ study, decision }) => {
    const recipe = resolvedRecipe(study, workbench.isFinished ? decision : undefined);
    return new Blob([recipeText(leftOpen(recipe, workbench.draft))]);
  });

export const saveModel = (): Promise<void> =>
  download('earlymark.model.json', async (results) => {
    const text = modelText(await shareableModel(results));
    await pause();
    return new Blob([text]);
  });

export const saveProject = (): Promise<void> =>
  download('student-data.project.earlymark', async () => {
    const { inputs, log, isFinished } = workbench;
    const { files, draft, byHand, notes, model } = inputs;
    const results = isFinished ? await keepResults(workbench.results!) : { runs: [] };
    // The proposals are written in, so that a later release, which may propose otherwise, opens the same study.
    const project = {
      files: files.map(({ file }) => file),
      draft: leftOpen(workbench.study?.recipe ?? draft, draft),
      byHand,
      notes,
      model,
      results,
      tried: log.tried,
    };
    const file = await workbench.source.call((service) => service.projectFile(project));
    workbench.saved = inputs;
    return file;
  });
