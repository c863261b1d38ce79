import { metrics, metricsFor } from '../../evaluate/metrics';
import { featureSets } from '../../features/sets';
import { learners } from '../../learners/registry';
import type { Evidence } from '../../study/conduct';
import { aboutMethod, BASELINE } from '../../study/methods';
import type { Study } from '../../study/runner';
import { capitalised, decimal, withInterval } from '../../text/format';
import { plain } from '../../text/spelling';
import type { DataTable, Row } from '../../text/table';
import { seriesName } from '../words';
import { bestStageAnswer } from './answer';

/** A finished run in words and figures, small enough to keep many. */
export interface RunSummary {
  name: string;
  settings: Map<string, string>;
  /** Each method's own settings. */
  tuning: Map<string, string>;
  results: Map<string, string>;
}

/** The settings whose keys are the user's own names of columns and levels, which are shown as they are. */
const BY_NAME = 'bands columns cuts knownFrom labels levelLabels map notes sameAs unobserved where'.split(
  ' ',
);

function flattened(value: unknown, path: string[] = [], isByName = false): [string, string][] {
  const entry = (text: string): [string, string][] => [[capitalised(path.join(' › ')), text]];
  if (value === undefined) return [];
  if (typeof value === 'boolean') return entry(value ? 'Yes' : 'No');
  if (value === null || typeof value !== 'object') return entry(String(value ?? 'none'));
  if (Array.isArray(value) && value.every((item) => typeof item !== 'object')) return entry(value.join(', '));
  return Object.entries(value).flatMap(([key, item], i) => {
    const step = Array.isArray(value) ? String(i + 1) : isByName ? key : plain(key);
    return flattened(item, [...path, step], isByName || BY_NAME.includes(key));
  });
}

const inWords = ({ recipe }: Study): object => ({
  ...recipe,
  settings: undefined,
  methods: recipe.methods.map((method) => aboutMethod(method).label),
  featureSets: recipe.featureSets.map((set) => featureSets[set].label),
});

function tuningOf({ recipe }: Study): [string, string][] {
  return recipe.methods.flatMap((method) =>
    method === 'auto'
      ? []
      : Object.entries(learners[method].fields).map(([key, { label }]): [string, string] => [
          `${learners[method].label} › ${label}`,
          String(recipe.settings[method]?.[key] ?? 'automatic'),
        ]),
  );
}

export function summariseRun(name: string, study: Study, { comparisons }: Evidence): RunSummary {
  const metric = metricsFor[study.roster.outcome.kind].curve;
  const { label, digits } = metrics[metric];
  const figures = comparisons.flatMap(({ stage, scores }) =>
    scores
      .filter(({ method }) => method !== BASELINE)
      .map((score): [string, string] => [
        `${label}: ${seriesName(study, score)}, ${stage.name.toLowerCase()}`,
        withInterval(score.figures[metric]!, (value) => decimal(value, digits)),
      ]),
  );
  return {
    name,
    settings: new Map(flattened(inWords(study))),
    tuning: new Map(tuningOf(study)),
    results: new Map([['Answer', bestStageAnswer(study, comparisons)], ...figures]),
  };
}

export function sideBySide(a: RunSummary, b: RunSummary): DataTable[] {
  const rowsOf = (part: 'settings' | 'tuning' | 'results'): Row[] =>
    [...new Set([...a[part].keys(), ...b[part].keys()])]
      // A method that only one run has is already listed as a change.
      .filter((what) => part !== 'tuning' || (a.tuning.has(what) && b.tuning.has(what)))
      .map((what) => ({ what, a: a[part].get(what) ?? '–', b: b[part].get(what) ?? '–' }));
  const table = (title: string, label: string, rows: Row[]): DataTable => ({
    title,
    columns: [
      { key: 'what', label },
      { key: 'a', label: a.name },
      { key: 'b', label: b.name },
    ],
    rows,
  });
  const changes = [...rowsOf('settings'), ...rowsOf('tuning')].filter((row) => row.a !== row.b);
  return [table('What changed', 'Setting', changes), table('What each found', 'Result', rowsOf('results'))];
}
