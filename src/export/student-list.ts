import { bandAt, type RiskBand, type RiskCheck } from '../evaluate/risk-bands';
import { TOP } from '../explain/reason';
import { explainListed } from '../results/explain';
import type { Listing } from '../results/listing';
import { checkOf, shownRiskOf } from '../results/risk-check';
import { runBehind } from '../results/risks';
import { noteAt, type Note } from '../roster/notes';
import { isNaming, shownColumns, shownText } from '../roster/shown';
import { inListOrder } from '../score/listing';
import { statedRisk } from '../score/own-stage';
import type { Study } from '../study/study';
import { say } from '../text/say';
import type { Cell } from '../text/table';
import { stageLabel, stageValues } from '../wording/stages';
import { reasonLabel } from '../wording/reasons';
import { bandName } from '../wording/risks';
import { movedCell, remedyValues } from '../wording/remedy';
import { noteFacts, noteFor } from '../wording/student-notes';
import { mapWithPauses } from './pause';

/** Explaining takes time, so on a long list only the first students get reasons and a note. */
const MOST_EXPLAINED = 2000;

export interface Sheet {
  header: string[];
  rows: Cell[][];
}

type Field = [name: string, cell: (row: number) => Cell];

const toPoints = (share: number): number => Number(share.toFixed(2));

/** The risk as the page shows it, and how often its band came true. */
function riskFields(study: Study, listing: Listing): Field[] {
  const own: Field[] = [
    [say('students.risk'), (row) => toPoints(shownRiskOf(study, listing, row).risk)],
    [
      say('risks.column.bound'),
      (row) => say('risks.column.boundValue', { bound: shownRiskOf(study, listing, row).bound ?? 'none' }),
    ],
  ];
  if (!checkOf(study, listing).bands.length) return own;
  const ofBand =
    (cell: (band: RiskBand, check: RiskCheck) => Cell) =>
    (row: number): Cell => {
      const check = checkOf(study, listing, runBehind(listing, row));
      const band = bandAt(check, statedRisk(study.roster, listing.risks, row));
      return band && cell(band, check);
    };
  return [
    ...own,
    [say('risks.band'), ofBand((band, check) => bandName(check, band))],
    [say('risks.column.tested'), ofBand(({ students }) => students)],
    [say('risks.column.cameTrue'), ofBand(({ cameTrue }) => toPoints(cameTrue.estimate))],
    [say('risks.column.cameTrueFrom'), ofBand(({ cameTrue }) => toPoints(cameTrue.lower))],
    [say('risks.column.cameTrueTo'), ofBand(({ cameTrue }) => toPoints(cameTrue.upper))],
  ];
}

/** Every student who has a prediction: first those with no outcome yet, in the order in which to contact them. */
export async function studentList(study: Study, listing: Listing, notes: Note[]): Promise<Sheet> {
  const { identity, outcome, terms, term } = study.roster;
  const { run, flagged, earlier } = listing;
  const rows = [...inListOrder(listing, listing.waiting), ...inListOrder(listing, listing.tested)];
  const explained = await explainListed(study, listing, rows.slice(0, MOST_EXPLAINED), TOP);
  const words = new Map(
    await mapWithPauses(explained, (explanation) => {
      const reasons = noteFacts(study, explanation)
        .top.map((reason) =>
          say(reason.isConcern ? 'students.reasonAgainst' : 'students.reasonInFavour', {
            variable: reasonLabel(reason),
          }),
        )
        .join('; ');
      const note = noteFor(study, explanation, noteAt(notes, study.roster, explanation.row));
      return [explanation.row, { reasons, note }] as const;
    }),
  );
  const rounded = (value: number | undefined): number =>
    Number(value?.toFixed(outcome.kind === 'mark' ? 2 : 4));
  const shown = shownColumns(study.roster).filter((column) => !isNaming(study.roster, column));
  const fields: Field[] = [
    ...identity.map(({ name, values }): Field => [name, (row) => values[row]]),
    ...shown.map((column): Field => [
      column.label,
      (row) => (column.type === 'number' ? column.values[row] : shownText(column, row)),
    ]),
    ...(terms.length > 1 ? [[say('students.term'), (row) => terms[term[row]].name] satisfies Field] : []),
    [say('tables.stage'), (row) => stageLabel(runBehind(listing, row).spec.stage)],
    [say('students.onTheList'), (row) => say(flagged[row] ? 'common.yes' : 'common.no')],
    ...riskFields(study, listing),
  ];
  if (outcome.kind === 'mark') {
    fields.push(
      [say('tables.predictedMark'), (row) => rounded(runBehind(listing, row).predictions[row])],
      [say('students.intervalFrom'), (row) => rounded(runBehind(listing, row).lower?.[row])],
      [say('students.intervalTo'), (row) => rounded(runBehind(listing, row).upper?.[row])],
    );
  }
  if (earlier)
    fields.push([
      say('students.changeSince', stageValues(earlier.spec.stage)),
      (row) => rounded(run.predictions[row] - earlier.predictions[row]),
    ]);
  if (listing.remedy !== 'none')
    fields.push([
      say('fairness.movedColumn', remedyValues(study, listing.settings)),
      (row) => movedCell(listing, row),
    ]);
  const unexplained = say('students.unexplained', { count: MOST_EXPLAINED });
  fields.push(
    [say('tables.outcome'), (row) => outcome.values[row]],
    [say('students.mainReasons'), (row) => words.get(row)?.reasons ?? unexplained],
    [say('students.note'), (row) => words.get(row)?.note],
  );
  const cells = await mapWithPauses(rows, (row) => fields.map(([, cell]) => cell(row)));
  return { header: fields.map(([name]) => name), rows: cells };
}
