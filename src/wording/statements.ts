import { ANSWERABLE, SAFEGUARDS, type Statement } from '../recipe/statements';
import type { Study } from '../study/study';
import { say } from '../text/say';
import type { DataTable } from '../text/table';

export const statementLabel = (statement: Statement): string => say(`report.statement.${statement}`);

const stated = ({ recipe }: Study, statement: Statement): string =>
  recipe.report?.[statement]?.trim() || say('report.notStated');

/** "Institution: …" and "Owner: …". */
export const answerableLines = (study: Study): string[] =>
  ANSWERABLE.map((statement) =>
    say('tables.qualified', { label: statementLabel(statement), name: stated(study, statement) }),
  );

export const safeguardsTable = (study: Study): DataTable => ({
  title: say('report.asStated'),
  columns: [
    { key: 'question', label: say('report.question') },
    { key: 'answer', label: say('report.answer') },
  ],
  rows: SAFEGUARDS.map((statement) => ({
    question: statementLabel(statement),
    answer: stated(study, statement),
  })),
});
