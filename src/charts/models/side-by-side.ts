import { metrics, metricsFor } from '../../evaluate/metrics';
import type { Evidence } from '../../study/conduct';
import { BASELINE } from '../../study/methods';
import type { Study } from '../../study/runner';
import { decimal, withInterval } from '../../text/format';
import type { DataTable } from '../../text/table';
import { seriesName } from '../words';
import { bestStageAnswer } from './answer';

/** A finished run in words and figures, small enough to keep many. */
export interface RunSummary {
  name: string;
  settings: Map<string, string>;
  results: Map<string, string>;
}

function flattened(value: unknown, path: string): [string, string][] {
  if (value === undefined) return [];
  if (value === null || typeof value !== 'object') return [[path, String(value ?? 'none')]];
  if (Array.isArray(value) && value.every((item) => typeof item !== 'object'))
    return [[path, value.join(', ')]];
  return Object.entries(value).flatMap(([key, item]) =>
    flattened(
      item,
      path ? `${path} › ${key}` : key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`),
    ),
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
    settings: new Map(flattened(study.recipe, '')),
    results: new Map([['Answer', bestStageAnswer(study, comparisons)], ...figures]),
  };
}

export function sideBySide(a: RunSummary, b: RunSummary): DataTable[] {
  const table = (title: string, label: string, part: 'settings' | 'results'): DataTable => ({
    title,
    columns: [
      { key: 'what', label },
      { key: 'a', label: a.name },
      { key: 'b', label: b.name },
    ],
    rows: [...new Set([...a[part].keys(), ...b[part].keys()])]
      .map((what) => ({ what, a: a[part].get(what) ?? '–', b: b[part].get(what) ?? '–' }))
      .filter((row) => part === 'results' || row.a !== row.b),
  });
  return [table('What changed', 'Setting', 'settings'), table('What each found', 'Result', 'results')];
}
