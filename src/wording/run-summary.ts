import { metrics, metricsFor } from '../evaluate/metrics';
import { featureSets } from '../features/sets';
import type { LearnerName } from '../learners/registry';
import { BASELINE, methods } from '../methods/methods';
import { stageName } from '../roster/stage';
import { bestStage, curveOf } from '../study/compare/best-stage';
import type { Evidence } from '../study/conduct';
import type { Study } from '../study/study';
import { writtenIn } from '../recipe/written';
import { catalogue } from '../text/en';
import { decimal } from '../text/format';
import type { MessageId } from '../text/message';
import { say, worded } from '../text/say';
import { asTyped } from '../text/typed-numbers';
import { withInterval } from './figures';
import { bestStageAnswer } from './models';
import { namesFeatures, qualifiedName, seriesName } from './names';
import { stageValues } from './stages';

type Entry = [key: string, { label: string; value: string; estimate?: number }];

/** Labelled values, by a key that is the same in every run and language. */
export type Entries = Map<Entry[0], Entry[1]>;

/** A finished run in words and figures, small enough to keep many. */
export interface RunSummary {
  name: string;
  settings: Entries;
  /** Each method's own settings. */
  tuning: Entries;
  /** The answer, and how its method did at each stage. */
  results: Entries;
  /** Every method at every stage. */
  figures: Entries;
  digits: number;
}

/** The settings whose keys are the user's own names of columns and levels, which are shown as they are. */
const BY_NAME = ['bands', 'columns', 'cuts', 'levelLabels', 'map', 'notes', 'sameAs', 'scales', 'where'];

/** A key with no name in the catalogue is shown as the recipe spells it. */
function keyName(key: string): string {
  const id = `recipeKeys.${key}`;
  return id in catalogue ? worded({ id: id as MessageId }) : key;
}

function pathName(path: string[]): string {
  const isUsersOwn = (depth: number): boolean => BY_NAME.includes(path[depth - 1]) && !isUsersOwn(depth - 1);
  return path.map((key, depth) => (isUsersOwn(depth) ? key : keyName(key))).join(' › ');
}

function flattened(value: unknown, path: string[] = []): Entry[] {
  const entry = (text: string): Entry[] => [[JSON.stringify(path), { label: pathName(path), value: text }]];
  if (value === undefined || path.at(-1) === 'proposed') return [];
  if (value === null) return entry(say('common.none'));
  if (typeof value === 'boolean') return entry(say(value ? 'common.yes' : 'common.no'));
  if (typeof value === 'number') return entry(asTyped(value));
  if (typeof value !== 'object') return entry(worded(String(value)));
  if (!Array.isArray(value))
    return Object.entries(value).flatMap(([key, item]) => flattened(item, [...path, key]));
  if (value.every((item) => typeof item !== 'object')) return entry(value.join(', '));
  return value.flatMap((item, i) => flattened(item, [...path, String(i + 1)]));
}

const inWords = ({ recipe }: Study): object => ({
  ...writtenIn(recipe),
  settings: undefined,
  finalTest: recipe.finalTest?.cohorts,
  report: undefined,
  alsoShown: undefined,
  rules: undefined,
  methods: recipe.methods.toSorted().map((method) => worded(methods[method].label)),
  featureSets: recipe.featureSets.map((set) => worded(featureSets[set].label)),
});

function tuningOf({ recipe }: Study): Entry[] {
  return recipe.methods.flatMap((method) =>
    Object.entries(methods[method].fields).map(([key, { label }]): Entry => [
      `${method} ${key}`,
      {
        label: [methods[method].label, label].map(worded).join(' › '),
        value: String(recipe.settings[method as LearnerName]?.[key] ?? say('models.automatic')),
      },
    ]),
  );
}

export function summariseRun(name: string, study: Study, { comparisons }: Evidence): RunSummary {
  const metric = metricsFor[study.roster.outcome.kind].curve;
  const { label, digits } = metrics[metric];
  const figures = comparisons.flatMap(({ stage, scores }) =>
    scores
      .filter(({ method }) => method !== BASELINE)
      .map((score): Entry => [
        [
          metric,
          score.method,
          namesFeatures(study, score.method) && score.featureSet,
          stage.kind,
          stage.number,
        ].join(' '),
        {
          label: say('models.resultName', {
            metric: label,
            method: seriesName(study, score),
            ...stageValues(stage),
          }),
          value: withInterval(score.figures[metric]!, (value) => decimal(value, digits)),
          estimate: score.figures[metric]!.estimate,
        },
      ]),
  );
  const series = bestStage(comparisons, study.recipe.bestStage)?.series;
  const leading = (series ? curveOf(comparisons, series) : []).map(({ stage, score }): Entry => [
    [metric, stage.kind, stage.number].join(' '),
    {
      label: qualifiedName(label, stageName(stage)),
      value: withInterval(score.figures[metric]!, (value) => decimal(value, digits)),
    },
  ]);
  const method: Entry[] = series
    ? [['method', { label: say('models.method'), value: seriesName(study, series) }]]
    : [];
  const answer: Entry = [
    'answer',
    { label: say('models.answer'), value: bestStageAnswer(study, comparisons) },
  ];
  return {
    name,
    settings: new Map(flattened(inWords(study))),
    tuning: new Map(tuningOf(study)),
    results: new Map([answer, ...method, ...leading]),
    figures: new Map(figures),
    digits,
  };
}
