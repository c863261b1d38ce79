// Simulated outreach with a planted effect: help spares a share of those who would have failed.
import { sigmoid } from '../../src/numeric/logistic';
import { Random } from '../../src/numeric/random';
import { mean } from '../../src/numeric/summary';
import { findingOfCutoff } from '../../src/outreach/effect/by-cutoff';
import { findingOfLottery } from '../../src/outreach/effect/by-lottery';
import { numbered } from '../../src/outreach/effect/cases';
import { csv } from './study';

const outcomesOf = (cases) => ({
  isOn: Uint8Array.from(cases, ({ isOn }) => Number(isOn)),
  people: numbered(cases.map(({ person }) => person)),
  atRisk: Float64Array.from(cases, ({ outcome }) => outcome),
  contacted: Float64Array.from(cases, ({ isContacted }) => Number(isContacted)),
});

/**
 * @param chances Of being drawn, in each stratum. Later strata are at higher risk.
 * @param lost The share of failing students who vanish from the results, among those not contacted and those contacted.
 */
export function lottery(
  random,
  { size, saves, base = -0.4, uptake = [0.1, 0.85], chances = [0.5], rows = 1, lost = [0, 0], tilt = 0 },
) {
  const cases = Array.from({ length: size }, (_, i) => {
    const stratum = i % chances.length;
    const [seen, unseen] = [random.normal(), random.normal()];
    const isOn = random.uniform() < chances[stratum] + tilt * Math.sign(seen);
    const isContacted = random.uniform() < uptake[Number(isOn)];
    const risk = sigmoid(base + seen + unseen + stratum);
    return Array.from({ length: rows }, () => {
      const fails = random.uniform() < risk * (1 - saves * isContacted);
      const outcome = fails && random.uniform() < lost[Number(isContacted)] ? NaN : Number(fails);
      const weight = chances[stratum] * (1 - chances[stratum]);
      const known = { person: `${i}`, period: '', stratum: `${stratum}`, prior: sigmoid(base + seen) };
      return { ...known, isOn, isContacted, outcome, weight, risk };
    });
  }).flat();
  const risk = mean(cases.map((each) => each.weight * each.risk)) / mean(cases.map((each) => each.weight));
  const gap = saves * (uptake[1] - uptake[0]);
  return {
    finding: findingOfLottery('office', cases, outcomesOf(cases)),
    truth: { change: -gap * risk, ofContact: -saves * risk, successRate: gap / (1 - saves * uptake[0]) },
  };
}

/**
 * The fifth with the highest scores are listed.
 * @param spoil Changes a student once their side of the cutoff is known.
 */
export function cutoff(
  random,
  { size, saves, slope = 5, uptake = [0.05, 0.9], step = 0, spoil = () => ({}) },
) {
  const riskAt = (score) => sigmoid(slope * (score - 0.75));
  const scores = Array.from({ length: size }, () => sigmoid(random.normal()))
    .map((score) => (step ? step * Math.round(score / step) : score))
    .sort((a, b) => b - a);
  const listed = Math.round(size / 5);
  const cut = (scores[listed - 1] + scores[listed]) / 2;
  const cases = scores.map((score, i) => {
    const isOn = i < listed;
    const isContacted = random.uniform() < uptake[Number(isOn)];
    const outcome = Number(random.uniform() < riskAt(score) * (1 - saves * isContacted));
    const own = { person: `${i}`, period: '', isOn, isContacted, outcome, distance: score - cut };
    const student = { ...own, background: score + 0.3 * random.normal() };
    return { ...student, ...spoil(student) };
  });
  const gap = saves * (uptake[1] - uptake[0]);
  const facts = [Float64Array.from(cases, ({ background }) => background)];
  return {
    finding: findingOfCutoff(cases, outcomesOf(cases), facts),
    truth: {
      change: -gap * riskAt(cut),
      ofContact: -saves * riskAt(cut),
      successRate: gap / (1 - saves * uptake[0]),
    },

    plainGap:
      mean(cases.slice(0, listed).map((each) => each.outcome)) -
      mean(cases.slice(listed).map((each) => each.outcome)),
  };
}

/** An office's table. With `isChosen`, staff picked those with a low entrance test and called it a draw. */
export function officeTrial({
  size = 300,
  saves = 0.4,
  words = ['no', 'yes'],
  outside = 0,
  isChosen = false,
}) {
  const random = new Random('office trial');
  const risks = [];
  const rows = Array.from({ length: size }, (_, i) => {
    const [test, unseen, lot] = [random.normal(), random.normal(), random.normal()];
    const isDrawn = (isChosen ? lot - test : lot) > 0;
    const isContacted = random.uniform() < 0.9 && isDrawn;
    risks.push(sigmoid(-0.4 - test - unseen));
    const status = random.uniform() < risks[i] * (1 - saves * isContacted) ? 'Dropout' : 'Graduate';
    const drawn = i < outside ? '' : words[Number(isDrawn)];
    return [`U${i}`, Math.round(500 + 80 * test), drawn, words[Number(isContacted)], status];
  });
  const header = ['Student ID', 'Entrance test', 'Drawn', 'Contacted', 'Status'];
  return { files: { 'students.csv': csv([header, ...rows]) }, risks };
}

export const holds = ({ lower, upper }, truth) => lower <= truth && truth <= upper;

/** Over some trials: the share that gave an effect, and of those how their intervals did. */
export function record(trials) {
  const given = trials.filter(({ finding }) => finding.effect);
  const coverage = (key) => {
    const own = given.filter(({ finding }) => finding.effect[key]);
    return mean(own.map(({ finding, truth }) => Number(holds(finding.effect[key], truth[key]))));
  };
  const changes = given.map(({ finding }) => finding.effect.change);
  return {
    given: given.length / trials.length,
    change: coverage('change'),
    ofContact: coverage('ofContact'),
    successRate: coverage('successRate'),
    width: mean(changes.map(({ lower, upper }) => upper - lower)),
    claims: changes.filter((change) => !holds(change, 0)).length / trials.length,
  };
}
