// What a model says of each student. A list by signs has none of these.
import { bandAt, type RiskBand, type RiskCheck } from '../../evaluate/risk-bands';
import type { Listing } from '../../results/listing';
import { riskChangeIn } from '../../results/risk-change';
import { checkOf, shownRiskOf } from '../../results/risk-check';
import { runBehind } from '../../results/risks';
import type { Shortlist } from '../../results/shortlist';
import type { ThisWeek } from '../../results/this-week';
import { statedRisk } from '../../score/own-stage';
import type { Study } from '../../study/study';
import { say } from '../../text/say';
import type { Cell } from '../../text/table';
import { movedCell, remedyValues } from '../../wording/remedy';
import { bandName } from '../../wording/risks';
import { sinceValues } from '../../wording/stages';
import type { Field } from './sheet';

const rounded = (value: number | undefined): number => Number(value?.toFixed(2));

/** What came true stands beside the prediction. A change is always that of the risk, so that a rise is bad news. */
export function predictionFields(list: ThisWeek): Field[] {
  const { study, listing, isCurrent } = list;
  if (!listing) return [];
  const { kind, values: outcomes } = study.roster.outcome;
  const fields: Field[] = [
    [say('students.risk'), (row) => rounded(shownRiskOf(study, listing, row).risk)],
    [
      say('risks.column.bound'),
      (row) => say('risks.column.boundValue', { bound: shownRiskOf(study, listing, row).bound ?? 'none' }),
    ],
  ];
  if (kind === 'risk' && !isCurrent) fields.push([say('tables.outcome'), (row) => outcomes[row]]);
  const change = riskChangeIn(list);
  if (change) fields.push([say('list.riskChange', sinceValues(change)), change.pointsOf]);
  if (kind === 'risk') return fields;
  fields.push([say('tables.predictedMark'), (row) => rounded(runBehind(listing, row).predictions[row])]);
  if (!isCurrent) fields.push([say('list.realMark'), (row) => outcomes[row]]);
  return fields;
}

/** How often the band of a student's risk came true. */
function bandFields(study: Study, listing: Listing): Field[] {
  if (!checkOf(study, listing).bands.length) return [];
  const ofBand =
    (cell: (band: RiskBand, check: RiskCheck) => Cell) =>
    (row: number): Cell => {
      const check = checkOf(study, listing, runBehind(listing, row));
      const band = bandAt(check, statedRisk(study.roster, listing.risks, row));
      return band && cell(band, check);
    };
  const names = new Map<RiskBand, string>();
  const nameOfBand = (band: RiskBand, check: RiskCheck): string =>
    names.get(band) ?? names.set(band, bandName(check, band)).get(band)!;
  return [
    [say('risks.band'), ofBand(nameOfBand)],
    [say('risks.column.tested'), ofBand(({ students }) => students)],
    [say('risks.column.cameTrue'), ofBand(({ cameTrue }) => rounded(cameTrue.estimate))],
    [say('risks.column.cameTrueFrom'), ofBand(({ cameTrue }) => rounded(cameTrue.lower))],
    [say('risks.column.cameTrueTo'), ofBand(({ cameTrue }) => rounded(cameTrue.upper))],
  ];
}

/** How far a prediction can be trusted, and whom a remedy moved. */
export function evidenceFields({ study, listing }: Shortlist): Field[] {
  if (!listing) return [];
  const fields: Field[] = [];
  if (study.roster.outcome.kind === 'mark')
    fields.push(
      [say('students.intervalFrom'), (row) => rounded(runBehind(listing, row).lower?.[row])],
      [say('students.intervalTo'), (row) => rounded(runBehind(listing, row).upper?.[row])],
    );
  fields.push(...bandFields(study, listing));
  if (listing.remedy !== 'none')
    fields.push([
      say('fairness.movedColumn', remedyValues(study, listing.settings)),
      (row) => movedCell(listing, row),
    ]);
  return fields;
}
