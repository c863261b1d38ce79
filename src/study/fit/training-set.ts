import { cellCache } from '../../features/cell-cache';
import { FoldMemory } from '../../features/fold-memory';
import type { Frame } from '../../features/frame';
import { frameAt } from '../../features/frames';
import { leaksIn, withoutLeaks } from '../../features/leaks/guard';
import { fitLimits, withinLimits } from '../../features/limits';
import {
  completeRows,
  fitPreparation,
  selectColumns,
  toMatrix,
  withoutFeatures,
  type Preparation,
} from '../../features/preparation';
import { withoutItems } from '../../features/without-items';
import type { Training } from '../../learners/learner';
import { BASELINE } from '../../methods/methods';
import { outcomeAmong } from '../../numeric/outcome';
import { Random } from '../../numeric/random';
import { countDistinct, pick, type Rows } from '../../numeric/rows';
import { namesOf } from '../../roster/columns';
import { improvement } from '../../roster/direction';
import type { Roster } from '../../roster/roster';
import { stageName } from '../../roster/stage';
import { problem } from '../../text/problem';
import { recencyWeights } from './cohorts';
import type { RunSpec } from './spec';
import type { SplitName } from './splits';
import { trainingOf } from './training';

export interface TrainingSet {
  frame: Frame;
  preparation: Preparation;
  training: Training;
  /** Those of the training rows that are in the matrix. */
  rows: Rows;
}

export const FEWEST_TRAINING_GROUPS = 5;

const areSameRows = (known: Rows | undefined, rows: Rows): boolean =>
  known?.length === rows.length && known.every((row, i) => row === rows[i]);

function offeredTo({ method, columnsOnly }: RunSpec, frame: Frame): Frame {
  if (method !== BASELINE && !columnsOnly) return frame;
  const offered = withoutFeatures(frame, ({ source }) => method === BASELINE || !source.isColumn);
  return { ...offered, work: undefined };
}

const memories = new WeakMap<Roster, Map<SplitName, { train: Rows; memory: FoldMemory }>>();

/** A fold's memory lasts while it trains on the same students. */
function memoryOf(roster: Roster, split: SplitName, train: Rows): FoldMemory {
  if (!memories.has(roster)) memories.set(roster, new Map());
  const ofFolds = memories.get(roster)!;
  if (!areSameRows(ofFolds.get(split)?.train, train)) ofFolds.set(split, { train, memory: new FoldMemory() });
  return ofFolds.get(split)!.memory;
}

/** The training rows as a matrix, before any selection. */
export function encodeRows(roster: Roster, spec: RunSpec, split: SplitName, train: Rows): TrainingSet {
  const { seed, stage, featureSet, variables } = spec;
  const frame = frameAt(roster, stage, featureSet);
  const offered = offeredTo(spec, frame);
  const memory = memoryOf(roster, split, train);
  const leaks = leaksIn(offered, train, outcomeAmong(roster.outcome, train), variables, memory);
  const usable = withoutLeaks(offered, leaks);
  const rows = completeRows(usable, train, variables);
  const groups = pick(roster.foldGroup, rows);
  const people = countDistinct(groups);
  if (people < FEWEST_TRAINING_GROUPS) {
    const id = rows.length < train.length ? 'study.tooFewComplete' : 'study.tooFewToTrain';
    throw problem(id, { stage: stageName(stage), count: people });
  }
  const fitted = fitPreparation(usable, rows, variables, seed, rows === train ? memory : undefined);
  const preparation = { ...fitted, leftOut: [...leaks.keys()] };
  const outcome = outcomeAmong(roster.outcome, rows);
  const training = trainingOf(
    toMatrix(preparation, frame, rows),
    outcome,
    groups,
    new Random(seed, 'inner folds', split),
    // From the worst mark to the best, so that a scale and its mirror image have the same folds.
    outcome.values.map((value) => improvement(roster, value)),
  );
  return {
    frame: withoutItems(frame, preparation.leftOut),
    preparation,
    rows,
    training: { ...training, weights: recencyWeights(roster, rows, variables.halfLife) },
  };
}

function encodeAndSelect(roster: Roster, spec: RunSpec, split: SplitName, train: Rows): TrainingSet {
  const encoded = encodeRows(roster, spec, split, train);
  const { preparation, training } = encoded;
  if ((spec.variables.selection ?? 'none') === 'none') return encoded;
  const { names, kept } = selectColumns(preparation, training, spec.variables, spec.seed);
  const dropped = names.filter((_, variable) => !kept.includes(variable));
  const frame = withoutItems(encoded.frame, dropped);
  const left = new Set(namesOf(frame.features));
  const gone = [...dropped, ...namesOf(encoded.frame.features).filter((name) => !left.has(name))];
  const selected = {
    ...preparation,
    columns: preparation.columns.filter(({ feature }) => !gone.includes(feature)),
    leftOut: [...preparation.leftOut, ...dropped],
  };
  // The mean place in class is another number without the columns that were dropped.
  const matrix = toMatrix(selected, frame, encoded.rows);
  return { ...encoded, frame, preparation: selected, training: { ...training, matrix } };
}

/** Room for every fold of a class, or for a few of a faculty. */
const MOST_CELLS = 4_000_000;
const setsFor = cellCache<Omit<TrainingSet, 'frame'> & { train: Rows; seed: number }>(
  MOST_CELLS,
  ({ training: { matrix } }) => matrix.rowCount * (4 + matrix.columns.length),
);

/**
 * The training rows as a matrix, with the steps that made it. Methods of one feature set share it, and with it
 * their selection, inner folds and bins.
 */
export function trainingSetOf(roster: Roster, spec: RunSpec, split: SplitName, train: Rows): TrainingSet {
  const { seed, stage, featureSet, variables, columnsOnly, method } = spec;
  // Matrices of another seed are seldom wanted again.
  if (setsFor(roster).values().next().value?.seed !== seed) setsFor(roster).clear();
  const key = JSON.stringify([stage, featureSet, variables, columnsOnly, method === BASELINE, split]);
  const known = setsFor(roster).get(key);
  if (known && areSameRows(known.train, train))
    return { ...known, frame: withoutItems(frameAt(roster, stage, featureSet), known.preparation.leftOut) };
  const { frame, ...set } = encodeAndSelect(roster, spec, split, train);
  setsFor(roster).set(key, { ...set, train, seed });
  return { ...set, frame };
}

export function withLimits({ preparation, training, ...rest }: TrainingSet): TrainingSet {
  const limits = fitLimits(training.matrix);
  return {
    ...rest,
    preparation: { ...preparation, limits },
    training: { ...training, matrix: withinLimits(limits, training.matrix) },
  };
}
