import { csvFile } from '../../export/csv';
import { pause } from '../../export/pause';
import { reportHtml } from '../../export/report/html';
import type { ReportRequest } from '../../export/report/section';
import { buildModel, modelText } from '../../export/saved/model';
import { leftOpen, recipeText, resolvedRecipe } from '../../export/saved/recipe';
import { studentList, type Sheet } from '../../export/student-list';
import { decisionSettings } from '../../study/decision/settings';
import { listingOf } from '../../study/students/listing';
import { collectResults } from '../../study/collect';
import type { Evidence } from '../../study/conduct';
import { USUAL_MINIMUM_COUNT } from '../../study/recipe/resolve';
import type { Study } from '../../study/runner';
import { messageOf } from '../../text/say';
import { saveFile } from '../save-file';
import { workbench } from './workbench.svelte';

/** Makes a file from the finished study and saves it, saying meanwhile that it is on its way. */
export async function download(
  name: string,
  make: (study: Study, evidence: Evidence) => Promise<Blob> | Blob,
): Promise<void> {
  workbench.making = name;
  try {
    saveFile(name, await make(workbench.study!, workbench.run?.evidence as Evidence));
  } catch (cause) {
    workbench.refusals = [{ message: `${name} could not be made. ${messageOf(cause)}`, stops: false }];
  }
  workbench.making = '';
}

export const downloadResults = (): Promise<void> =>
  download('earlymark-results.json', async (study, evidence) =>
    study.run('writeResults', await collectResults(study, evidence)),
  );

async function listSheet(study: Study, evidence: Evidence): Promise<Sheet> {
  return studentList(
    study,
    await listingOf(study, decisionSettings(study, evidence)),
    new Map(workbench.inputs.notes),
  );
}

export const downloadList = (): Promise<void> =>
  download('earlymark-students.csv', async (...given) => {
    const { header, rows } = await listSheet(...given);
    return csvFile(header, rows);
  });

export const downloadListWorkbook = (): Promise<void> =>
  download('earlymark-students.xlsx', async (...given) => {
    const sheet = await listSheet(...given);
    return workbench.source.call((service) => service.workbookFile(sheet));
  });

export const minimumCount = (): number => workbench.draft.minimumCount ?? USUAL_MINIMUM_COUNT;

async function makeReport(study: Study, evidence: Evidence, form: ReportRequest['form']): Promise<string> {
  const { inputs, data, source, log } = workbench;
  const fingerprintOf = async ({ file }: { file: File }): Promise<ReportRequest['fingerprints'][0]> => ({
    name: file.name,
    digest: await source.call((service) => service.fingerprint(file)),
  });
  const request = {
    study,
    evidence,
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
    async (...given) => new Blob([await makeReport(...given, form)], { type: 'text/html' }),
  );

const finishedEvidence = (): Evidence | undefined =>
  workbench.isFinished ? workbench.run!.evidence : undefined;

export const saveRecipe = (): Promise<void> =>
  download(
    'earlymark.recipe.json',
    (study) => new Blob([recipeText(leftOpen(resolvedRecipe(study, finishedEvidence()), workbench.draft))]),
  );

export const saveModel = (): Promise<void> =>
  download('earlymark.model.json', async (...given) => {
    const text = modelText(await buildModel(...given));
    await pause();
    return new Blob([text]);
  });

export const saveProject = (): Promise<void> =>
  download('student-data.project.earlymark', async () => {
    const { inputs, log, run } = workbench;
    const { files, draft, byHand, notes, model } = inputs;
    const runs = (run?.evidence.runs ?? []).map(({ spec, folds }) => ({ spec, folds }));
    // The proposals are written in, so that a later release, which may propose otherwise, opens the same study.
    const project = {
      files: files.map(({ file }) => file),
      draft: leftOpen(workbench.study?.recipe ?? draft, draft),
      byHand,
      notes,
      model,
      runs,
      tried: log.tried,
    };
    const file = await workbench.source.call((service) => service.projectFile(project));
    workbench.saved = inputs;
    return file;
  });
