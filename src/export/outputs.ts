import type { FileReport } from '../describe/reading';
import { projectOf, recipeAsRun, type Work } from '../project/save';
import { writtenIn } from '../recipe/written';
import { listingOf } from '../results/listing';
import { resultsFile } from '../results/results-file';
import { shareableModel } from '../results/shareable';
import { modelText } from '../saved/model-file';
import type { Project } from '../saved/project';
import { recipeText } from '../saved/recipe';
import { worded } from '../text/say';
import { csvFile } from './csv';
import type { OutputId } from './output-names';
import { printable } from './printable';
import { reportHtml } from './report/html';
import type { ReportRequest } from './report/section';
import { studentList, type Sheet } from './student-list';

/** What would freeze the page, which each host does in its own place. */
export interface HeavyWork {
  fingerprint(file: File): Promise<string>;
  workbookFile(sheet: Sheet): Promise<Blob> | Blob;
  projectFile(project: Project, passphrase?: string): Promise<Blob>;
}

/** All that a file may be made from. Only a recipe and a project can be made before there are results. */
export interface Sources extends Work {
  files: FileReport[];
  heavy: HeavyWork;
  /** For the project's file alone. */
  passphrase?: string;
}

async function listSheet({ results, inputs }: Sources): Promise<Sheet> {
  const { study, decision } = results!;
  return studentList(study, await listingOf(study, decision), inputs.notes);
}

async function report(
  form: ReportRequest['form'],
  { results, inputs, files, tried, heavy }: Sources,
): Promise<Blob> {
  const named = form === 'technical' ? inputs.files : [];
  const fingerprints = await Promise.all(
    named.map(async ({ file }) => ({ name: file.name, digest: await heavy.fingerprint(file) })),
  );
  const { minimumCount } = results!.study.recipe;
  const html = await reportHtml({
    ...results!,
    form,
    minimumCount,
    files,
    fingerprints,
    variations: tried.length,
  });
  return new Blob([printable(html)], { type: 'text/html' });
}

export const outputs: Record<OutputId, (sources: Sources) => Promise<Blob>> = {
  results: ({ results }) => resultsFile(results!, worded),
  async list(sources) {
    const { header, rows } = await listSheet(sources);
    return csvFile(header, rows);
  },
  workbook: async (sources) => sources.heavy.workbookFile(await listSheet(sources)),
  summary: (sources) => report('summary', sources),
  card: (sources) => report('technical', sources),
  recipe: async ({ results, recipe }) =>
    new Blob([recipeText(results ? recipeAsRun(results) : writtenIn(recipe!))]),
  model: async ({ results }) => new Blob([modelText(await shareableModel(results!))]),
  project: async (sources) => sources.heavy.projectFile(await projectOf(sources), sources.passphrase),
};
