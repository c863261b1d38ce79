import {
  bandAt,
  clearMissOf,
  shownRisk,
  type RiskBand,
  type RiskCheck,
  type ShownRisk,
} from '../evaluate/risk-bands';
import { checkOf, shownRiskOf, type CheckedRisks } from '../results/risk-check';
import { runBehind, type Risks } from '../results/risks';
import { best } from '../roster/columns';
import type { Study } from '../study/study';
import { percent } from '../text/format';
import { say } from '../text/say';
import { paragraph, span, withInterval } from './figures';

export const riskText = ({ risk, bound }: ShownRisk): string =>
  say('risks.shown', { risk: percent(risk), bound: bound ?? 'none' });

function rangeName(check: RiskCheck, { from, to }: RiskBand): string {
  if (!from && to === Infinity) return say('risks.anyRisk');
  const [lowest, highest] = [from, Math.min(1, to - Number.EPSILON)].map((risk) => shownRisk(check, risk));
  const [low, high] = [riskText(lowest), riskText(highest)];
  if (low === high) return low;
  if (to === Infinity && !lowest.bound) return say('risks.orMore', { risk: low });
  if (!from && !highest.bound) return riskText({ ...highest, bound: 'under' });
  return span(low, high);
}

/** A band goes by the risks that its students are shown. Those that lie beyond one cap are numbered, highest first. */
export function bandName(check: RiskCheck, band: RiskBand): string {
  const name = rangeName(check, band);
  const alike = check.bands.filter((other) => rangeName(check, other) === name).toReversed();
  return alike.length > 1
    ? say('risks.bandPart', { name, place: alike.indexOf(band) + 1, count: alike.length })
    : name;
}

/** Names the band that was furthest from what came true, if any was clearly out. */
export function missSentence(bands: RiskBand[]): string | undefined {
  const worst = best(bands, (band) => Math.abs(clearMissOf(band)));
  if (!worst || !clearMissOf(worst)) return undefined;
  const values = { said: percent(worst.meanRisk), share: withInterval(worst.cameTrue, percent) };
  return say(clearMissOf(worst) > 0 ? 'risks.ranHigh' : 'risks.ranLow', values);
}

const bandValues = ({
  students,
  atRisk,
  cameTrue,
}: RiskBand): { students: number; atRisk: number; share: string } => ({
  students,
  atRisk,
  share: withInterval(cameTrue, percent),
});

/** What a reader of the list must know of its risks. */
export function checkAnswer({ bands, least, most, cohort }: CheckedRisks): string {
  if (!bands.length) return say('risks.unchecked');
  if (least === most) return say('risks.allAlike', { risk: percent(most) });
  const values = bandValues(bands.at(-1)!);
  return paragraph(
    cohort ? say('risks.highestOfCohort', { ...values, cohort }) : say('risks.highest', values),
    missSentence(bands),
    say('risks.mayDiffer'),
  );
}

/** Nothing for a student who has only a place in the order. */
export function studentRiskSentence(study: Study, list: Risks, row: number): string {
  const shown = shownRiskOf(study, list, row);
  if (Number.isNaN(shown.risk)) return '';
  const own = say(study.roster.outcome.kind === 'mark' ? 'risks.ofFailing' : 'risks.ofStudent', {
    risk: riskText(shown),
  });
  const check = checkOf(study, list, runBehind(list, row));
  const band = bandAt(check, list.risks[row]);
  if (!band || shown.bound === 'about') return paragraph(own, checkAnswer(check));
  const { cohort } = check;
  const values = bandValues(band);
  return paragraph(
    own,
    cohort ? say('risks.inBandOfCohort', { ...values, cohort }) : say('risks.inBand', values),
  );
}
