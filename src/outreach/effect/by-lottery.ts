// What a lottery shows. Students are compared by the draw, whoever was then reached or answered.
import { chanceOfZero } from '../../evaluate/figure';
import { byLottery, chancesOf, type Drawing } from '../../evaluate/lottery';
import { mean } from '../../numeric/summary';
import { numbered, periodsIn, sidesOf, type Case, type Outcomes } from './cases';
import { armsOf, concluded, type Finding } from './finding';

export interface Entrant extends Case {
  /** The same for those who had the same chance. */
  stratum: string;
  /** A risk or a concern from before the draw, from 0 to 1; NaN where there is none. */
  prior: number;
}

const FEWEST_IN_ARM = 10;
/** A true lottery is this uneven once in a thousand. */
const UNBELIEVABLE = 0.001;

export function drawingOf(entrants: Entrant[]): Drawing {
  const priors = Float64Array.from(entrants, ({ prior }) => prior);
  const usual = mean(priors.filter(Number.isFinite)) || 0;
  return {
    ...sidesOf(entrants),
    strata: numbered(entrants.map(({ stratum }) => stratum)),
    prior: priors.map((prior) => (Number.isNaN(prior) ? usual : prior)),
  };
}

/** A student with no outcome is scored by another fit than the rest, so only those with one are compared. */
function isBalanced(drawing: Drawing, { atRisk }: Outcomes): boolean | undefined {
  const { prior } = drawing;
  if (prior.every((value) => value === prior[0])) return undefined;
  const plain = byLottery({ ...drawing, prior: prior.map(() => 0) });
  return (
    chanceOfZero(plain(prior.map((value, i) => (Number.isNaN(atRisk[i]) ? NaN : value))).gap) > UNBELIEVABLE
  );
}

export function findingOfLottery(
  design: 'office' | 'lottery',
  entrants: Entrant[],
  outcomes: Outcomes,
): Finding {
  const drawing = drawingOf(entrants);
  const chances = chancesOf(drawing);
  const arms = armsOf(outcomes, (i) => chances[i] > 0 && chances[i] < 1);
  const compare = byLottery(drawing);
  const { weights } = compare(outcomes.atRisk);
  const peopleOn = (side: number): number =>
    new Set(drawing.people.filter((_, i) => weights[i] && drawing.isOn[i] === side)).size;
  const holds = Math.min(peopleOn(0), peopleOn(1)) >= FEWEST_IN_ARM;
  const finding: Finding = {
    design,
    periods: periodsIn(entrants),
    ...arms,
    checks: [{ name: 'enough', holds }],
  };
  if (!holds) return finding;
  // A draw that was made here is known to be by lot, however it fell.
  finding.checks.push({
    name: 'balance',
    holds: isBalanced(drawing, outcomes),
    isAdvice: design === 'lottery',
  });
  return concluded(finding, outcomes, compare);
}
