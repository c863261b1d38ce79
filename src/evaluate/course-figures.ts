// How held-out predictions did within one course, and whether that is clearly bad.
import tQuantile from '@stdlib/stats-base-dists-t-quantile';
import type { OutcomeKind } from '../numeric/outcome';
import { mean, quantile, standardDeviation, sum } from '../numeric/summary';
import { meanAbsoluteError, measuredMean } from './errors';
import { estimateOf, shareAmong, shareEstimate, type Estimate, type Measured } from './estimate';
import { rocArea } from './ranking';

/** One course's tested students. Rows of one group count as one person's. */
export interface Tested {
  predicted: Float64Array;
  actual: Float64Array;
  groups: Float64Array;
}

export interface CourseFigures {
  students: number;
  /** The mean prediction, and the mean outcome. */
  predicted: number;
  actual: Estimate;
  /** ROC AUC or MAE, where there are enough students. */
  figure?: Estimate;
  /** The same figure for the course's own average. */
  baseline?: number;
  /** How far the figure goes from the baseline toward perfection, which is alike on any marking scale. */
  skill?: Estimate;
  faults: Fault[];
}

export type Fault = 'noBetter' | 'tooHigh' | 'tooLow';

export const FEWEST_JUDGED = { students: 20, eitherWay: 5 };
/** The chance that a study with no bad course names one. */
const FALSE_ALARMS = 0.05;
/** A course is served if it has this share of the median course's skill, and this much in any case. */
const USEFUL = { share: 0.5, risk: 0.1, mark: 0.02 };
/** A mean prediction may be out by this much: in risk, or in the course's standard deviations of the mark. */
const TOLERANCE = { risk: 0.05, mark: 0.3 };

const peopleIn = ({ groups }: Tested): number => new Set(groups).size;

type Measures = Required<Pick<CourseFigures, 'figure' | 'baseline' | 'skill'>>;

function rankingOf({ predicted, actual, groups }: Tested): Measures | undefined {
  const [atRisk, others] = [sum(actual), actual.length - sum(actual)];
  if (Math.min(atRisk, others) < FEWEST_JUDGED.eitherWay) return undefined;
  const area = rocArea(predicted, actual);
  const own = estimateOf(area, groups);
  // DeLong's interval can be far too narrow by luck where few are at risk. That of a random ranking cannot.
  const byChance =
    tQuantile(0.975, actual.length - 1) * Math.sqrt((actual.length + 1) / (12 * atRisk * others));
  const [estimate, margin] = [2 * area.value - 1, 2 * Math.max(own.upper - own.estimate, byChance)];
  return {
    figure: estimateOf(area, groups, [0, 1]),
    baseline: 0.5,
    skill: { estimate, lower: estimate - margin, upper: estimate + margin },
  };
}

function errorOf({ predicted, actual, groups }: Tested): Measures | undefined {
  const total = sum(actual);
  const averageOfOthers = actual.map((own) => (total - own) / (actual.length - 1));
  const [model, baseline] = [predicted, averageOfOthers].map((each) => meanAbsoluteError(each, actual));
  if (actual.every((mark) => mark === actual[0])) return undefined;
  const ratio = model.value / baseline.value;
  const skill: Measured = {
    value: 1 - ratio,
    influence: model.influence.map((own, i) => (ratio * baseline.influence[i] - own) / baseline.value),
  };
  return {
    figure: estimateOf(model, groups, [0, Infinity]),
    baseline: baseline.value,
    skill: estimateOf(skill, groups),
  };
}

/** A 95% interval, widened until each end is wrong with only the given chance. */
function widened({ estimate, upper }: Estimate, people: number, chance: number): Estimate {
  const margin = ((upper - estimate) * tQuantile(1 - chance, people - 1)) / tQuantile(0.975, people - 1);
  return { estimate, lower: estimate - margin, upper: estimate + margin };
}

/** The mean prediction less the mean outcome, in the units of the tolerance. */
function excessOf(kind: OutcomeKind, course: Tested, chance: number): Pick<Estimate, 'lower' | 'upper'> {
  const { predicted, actual, groups } = course;
  const people = peopleIn(course);
  if (kind === 'risk') {
    const { lower, upper } = shareEstimate(mean(actual) * people, people, tQuantile(1 - chance, people - 1));
    return { lower: mean(predicted) - upper, upper: mean(predicted) - lower };
  }
  const spread = standardDeviation(actual);
  const errors = predicted.map((own, i) => (own - actual[i]) / spread);
  return widened(estimateOf(measuredMean(errors), groups), people, chance);
}

/**
 * Each course's figures and faults. A fault has to be proved, by one of two tests for each course that is large
 * enough, and all those tests share one chance of a false alarm (Bonferroni).
 */
export function judgeCourses(kind: OutcomeKind, courses: Tested[]): CourseFigures[] {
  const isJudged = courses.map((course) => peopleIn(course) >= FEWEST_JUDGED.students);
  const chance = FALSE_ALARMS / (2 * isJudged.filter(Boolean).length);
  const measure = kind === 'risk' ? rankingOf : errorOf;
  const measures = courses.map((course, c) => (isJudged[c] ? measure(course) : undefined));
  const skills = measures.flatMap((own) => own?.skill.estimate ?? []);
  const useful = Math.max(USEFUL[kind], skills.length ? USEFUL.share * quantile(skills, 0.5) : 0);

  function faultsOf(course: Tested, skill?: Estimate): Fault[] {
    const faults: Fault[] = [];
    if (skill && skill.lower <= 0 && widened(skill, peopleIn(course), chance).upper < useful)
      faults.push('noBetter');
    const { lower, upper } = excessOf(kind, course, chance);
    if (lower > TOLERANCE[kind]) faults.push('tooHigh');
    if (upper < -TOLERANCE[kind]) faults.push('tooLow');
    return faults;
  }

  return courses.map((course, c) => {
    const { predicted, actual, groups } = course;
    return {
      students: actual.length,
      predicted: mean(predicted),
      actual: kind === 'risk' ? shareAmong(actual, groups) : estimateOf(measuredMean(actual), groups),
      ...measures[c],
      faults: isJudged[c] ? faultsOf(course, measures[c]?.skill) : [],
    };
  });
}
