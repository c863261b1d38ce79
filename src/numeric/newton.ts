import { cholesky, solveCholesky } from './cholesky';
import { Curvature, type Symmetric } from './curvature';
import type { Design } from './design';
import type { LinearModel } from './linear-model';
import { logit } from './logistic';
import type { Outcome } from './outcome';
import { addScaled, dot, type Vectors } from './products';
import { clamp, sum, weightedMean } from './summary';

const MOST_STEPS = 100;
/** After an overshoot, a row's variance can be near 1e-30, and the next step as many times too long. */
const MOST_HALVINGS = 110;
/** Keeps the log-odds finite where only one class is present. */
const LEAST_RATE = 1e-12;

export interface Penalty {
  value(coefficients: Float64Array): number;
  /** The b that minimises ½ d'Hd − slope'd + value(b), where d = b − from and H is the curvature. */
  minimise(curvature: Symmetric, slope: Float64Array, from: Float64Array): Float64Array;
}

/** ½ strength × the sum of squared coefficients. With no strength, dependent columns stay where they are. */
export function ridgePenalty(strength: number): Penalty & { factor(curvature: Symmetric): Vectors } {
  let last: { curvature: Symmetric; lower: Vectors } | undefined;
  const factor = (curvature: Symmetric): Vectors => {
    if (last?.curvature !== curvature) last = { curvature, lower: cholesky(curvature.matrix(), strength) };
    return last.lower;
  };
  return {
    factor,
    value: (coefficients) => (strength * dot(coefficients, coefficients)) / 2,
    minimise(curvature, slope, from) {
      const penalised = slope.slice();
      addScaled(penalised, -strength, from);
      const next = solveCholesky(factor(curvature), penalised);
      addScaled(next, 1, from);
      return next;
    },
  };
}

/**
 * Minimises half the deviance plus a penalty by proximal Newton steps (Lee, Sun and Saunders, 2014).
 * The curvature is the costly part, so it is kept, from one penalty to the next too, while steps shrink fast.
 */
export class Newton {
  /** The point last evaluated. */
  model!: LinearModel;
  deviance = 0;
  curvature: Curvature;
  readonly scores: Float64Array;
  private readonly design: Design;
  private readonly outcome: Outcome;
  private readonly weights: Float64Array;
  private readonly residuals: Float64Array;
  private readonly variances: Float64Array;
  private knownSlope?: Float64Array;

  constructor(design: Design, outcome: Outcome, weights: Float64Array) {
    this.design = design;
    this.outcome = outcome;
    this.weights = weights;
    this.scores = new Float64Array(design.rowCount);
    this.residuals = new Float64Array(design.rowCount);
    this.variances = weights.slice();
    const average = weightedMean(outcome.values, weights);
    const intercept = outcome.kind === 'mark' ? average : logit(clamp(average, LEAST_RATE, 1 - LEAST_RATE));
    this.moveTo({ intercept, coefficients: new Float64Array(design.columnCount) });
    this.curvature = new Curvature(design, this.variances.slice());
  }

  moveTo(model: LinearModel): void {
    this.design.addTo(this.scores.fill(model.intercept), model.coefficients);
    this.model = model;
    this.deviance = this.outcome.kind === 'mark' ? this.evaluateMarks() : this.evaluateRisks();
    this.knownSlope = undefined;
  }

  /** Sets the residuals from the scores, and gives the deviance. */
  private evaluateMarks(): number {
    const { scores, residuals, weights } = this;
    const { values } = this.outcome;
    let deviance = 0;
    for (let i = 0; i < scores.length; i++) {
      residuals[i] = weights[i] * (values[i] - scores[i]);
      deviance += residuals[i] * (values[i] - scores[i]);
    }
    return deviance;
  }

  /** The same, with the variances. */
  private evaluateRisks(): number {
    const { scores, residuals, variances, weights } = this;
    const { values } = this.outcome;
    let deviance = 0;
    for (let i = 0; i < scores.length; i++) {
      const score = scores[i];
      const odds = Math.exp(-Math.abs(score));
      const likelier = 1 / (1 + odds);
      const side = +(score > 0);
      residuals[i] = weights[i] * (values[i] - side + (2 * side - 1) * odds * likelier);
      variances[i] = weights[i] * (odds * likelier * likelier + 1e-30);
      deviance += 2 * weights[i] * ((side - values[i]) * score - Math.log(likelier));
    }
    return deviance;
  }

  /** Takes the curvature at the current point. That of least squares is the same everywhere. */
  refresh(): void {
    if (this.outcome.kind === 'risk') this.curvature = new Curvature(this.design, this.variances.slice());
  }

  /** The step's end, and by how much the slope says it lowers the objective. */
  private propose(penalty: Penalty): { next: LinearModel; gain: number } {
    const { intercept, coefficients: from } = this.model;
    const { means, total } = this.curvature;
    const excess = sum(this.residuals);
    const slope = (this.knownSlope ??= this.design.dots(this.residuals)).slice();
    addScaled(slope, -excess, means);
    const coefficients = penalty.minimise(this.curvature, slope, from);
    const step = coefficients.slice();
    addScaled(step, -1, from);
    return {
      next: { intercept: intercept + excess / total - dot(means, step), coefficients },
      gain: dot(slope, step) + excess ** 2 / total + penalty.value(from) - penalty.value(coefficients),
    };
  }

  /** Stops when a step would gain less than `tolerance`. That last step is returned but not evaluated. */
  solve(penalty: Penalty, tolerance: number): LinearModel {
    if (this.outcome.kind === 'mark') return this.propose(penalty).next;
    const objective = (): number => this.deviance / 2 + penalty.value(this.model.coefficients);
    // The more columns, the dearer a new curvature is beside a step, and the slower the progress worth bearing.
    const slow = Math.min(0.1, this.design.columnCount / 1000);
    let lastGain = Infinity;
    for (let steps = 0; steps < MOST_STEPS; steps++) {
      let { next, gain } = this.propose(penalty);
      if (gain > slow * lastGain) {
        this.refresh();
        ({ next, gain } = this.propose(penalty));
      }
      if (gain <= tolerance) return next;
      lastGain = gain;
      const from = this.model;
      const limit = objective() + tolerance;
      this.moveTo(next);
      for (let halvings = 0; !(objective() <= limit); halvings++) {
        if (halvings === MOST_HALVINGS) {
          this.moveTo(from);
          return from;
        }
        this.moveTo({
          intercept: (from.intercept + this.model.intercept) / 2,
          coefficients: this.model.coefficients.map((value, j) => (value + from.coefficients[j]) / 2),
        });
        lastGain = 0;
      }
    }
    return this.model;
  }
}
