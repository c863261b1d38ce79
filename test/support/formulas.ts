import Papa from 'papaparse';
import { aboutModel, formulaFile } from '../../src/export/formula/download';
import { writeFormula } from '../../src/export/formula/formula';
import { exportableSpec } from '../../src/export/formula/spec';
import { presentRows } from '../../src/score/rows';
import { scoreRows } from '../../src/score/score';
import { predictorOf } from '../../src/study/fits';
import { studyOf } from './study';

/** A study's formula as it is downloaded, and what the page makes of each student by the same model. */
export async function exportOf(study, stage = study.roster.stages.at(-1)) {
  const { spec, changes } = exportableSpec(study, stage);
  const predictor = await predictorOf(study, spec);
  const about = aboutModel(study, spec, await study.run('trainedOn', spec));
  const rows = presentRows(study.roster, stage);
  const { predictions } = scoreRows(study.roster, { predictor, stage, rows });
  return {
    study,
    stage,
    changes,
    predictor,
    about,
    byId: new Map(Array.from(rows, (row, i) => [study.roster.ids[row], predictions[i]])),
    text: (language) => formulaFile(writeFormula(study, stage, predictor, language), language, about).text,
  };
}

/** The same for a table whose first column is the id, and whose last is the outcome. */
export async function exportOfTable(table, draft = {}, delimiter = ',') {
  const column = table[0].at(-1);
  const settings = {
    outcome: { column },
    history: null,
    methods: ['linear'],
    settings: { linear: { penalty: 'ridge' } },
    ...draft,
  };
  const made = await exportOf(await studyOf({ 'a.csv': Papa.unparse(table, { delimiter }) }, settings));
  return { ...made, table, expected: table.slice(1).map(([id]) => made.byId.get(id)) };
}

/** Follows the download's directions: the columns in its order, and its formulas filled down. */
export function sheetOf(text, [header, ...rows], delimiter = ',') {
  const columns = [...text.matchAll(/^Heading in [A-Z]+1: (.*)$/gm)].map(([, name]) => name);
  const formulas = text.match(/^=.*$/gm);
  const inRow = (formula, row) =>
    formula.replace(/"[^"]*"|\b([A-Z]{1,2})2\b/g, (token, letters) => (letters ? letters + row : token));
  const cells = rows.map((row, i) => [
    ...columns.map((name) => row[header.indexOf(name)]),
    ...formulas.map((formula) => inRow(formula, i + 2)),
  ]);
  const headings = columns.map((name) => (header.includes(name) ? name : ''));
  return Papa.unparse([[...headings, ...formulas.map(() => 'Formula')], ...cells], { delimiter });
}
