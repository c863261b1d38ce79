import { shareEstimate } from '../../evaluate/estimate';
import type { RiskBand } from '../../evaluate/risk-bands';
import type { CheckedRisks } from '../../results/risk-check';
import { percent } from '../../text/format';
import { say } from '../../text/say';
import { estimateCells, estimateColumn, type DataTable } from '../../text/table';
import { bandName, missSentence } from '../../wording/risks';
import type { Block } from '../block';
import { shareColumn, studentsColumn } from '../columns';

function bandsTable(check: CheckedRisks): DataTable {
  const { bands, cohort } = check;
  return {
    title: cohort ? say('risks.titleOfCohort', { cohort }) : say('risks.title'),
    columns: [
      { key: 'band', label: say('risks.band') },
      studentsColumn(),
      ...(missSentence(bands) ? [shareColumn('meanRisk', say('risks.modelSaid'), 0)] : []),
      estimateColumn('cameTrue', say('risks.cameTrue'), 0, true),
    ],
    rows: bands.toReversed().map((band) => ({
      band: bandName(check, band),
      students: band.students,
      meanRisk: band.meanRisk,
      ...estimateCells('cameTrue', band.cameTrue),
    })),
  };
}

/** For the page, under `checkAnswer`. */
export function bandBlocks(check: CheckedRisks): Block[] {
  const { least, most } = check;
  const bounds = least < most ? [say('risks.bounded', { least: percent(least), most: percent(most) })] : [];
  return [{ table: bandsTable(check) }, ...bounds];
}

function joined(below: RiskBand, above: RiskBand): RiskBand {
  const [students, atRisk] = [below.students + above.students, below.atRisk + above.atRisk];
  const meanRisk = (below.meanRisk * below.students + above.meanRisk * above.students) / students;
  return {
    from: below.from,
    to: above.to,
    students,
    atRisk,
    meanRisk,
    cameTrue: shareEstimate(atRisk, students),
  };
}

/** For a report. Bands are joined until each has `minimum` students of either outcome, so no count needs hiding. */
export function reportedBandBlocks(check: CheckedRisks, minimum: number): Block[] {
  if (!check.bands.length) return [say('risks.unchecked')];
  const isSmall = ({ students, atRisk }: RiskBand): boolean => Math.min(atRisk, students - atRisk) < minimum;
  const bands = [...check.bands];
  while (bands.length > 1 && bands.some(isSmall)) {
    const first = Math.min(bands.findIndex(isSmall), bands.length - 2);
    bands.splice(first, 2, joined(bands[first], bands[first + 1]));
  }
  if (bands.some(isSmall)) return [say('risks.tooFewToShow')];
  const notes = [missSentence(bands), bands.length < check.bands.length && say('risks.joined', { minimum })];
  return [{ table: bandsTable({ ...check, bands }) }, ...notes.filter((note) => typeof note === 'string')];
}
