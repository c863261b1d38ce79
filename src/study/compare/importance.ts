import { measuredMean } from '../../evaluate/errors';
import { estimateOf, type Estimate } from '../../evaluate/estimate';
import type { Group, Source } from '../../features/frame';
import type { RunSpec } from '../fit/fit';
import { costOf } from '../plan';
import type { Study } from '../runner';
import { fitRun } from '../runs';

/** The rise in held-out error (MAE, or Brier score for a risk) when a variable is shuffled, largest first. */
export interface Importance {
  students: number;
  sources: { source: Source; rise: Estimate }[];
  groups: { group: Group; rise: Estimate }[];
}

export async function importanceOf(study: Study, spec: RunSpec, signal?: AbortSignal): Promise<Importance> {
  const cost = 2 * costOf(study.roster, spec);
  const tested = (await fitRun(study, spec, signal)).folds.filter(({ split }) => split !== 'all');
  const folds = await Promise.all(
    tested.map(({ split, outline }) =>
      study.cached('permuteFold', { spec, split, outline }, { signal, cost }),
    ),
  );
  const people = folds.flatMap(({ rows }) => Array.from(rows, (row) => study.roster.foldGroup[row]));
  const students = people.length;

  function ranked<Key>(keyOf: (source: Source) => Key): { source: Source; rise: Estimate }[] {
    const totals = new Map<Key, { source: Source; rises: Float64Array }>();
    let first = 0;
    for (const fold of folds) {
      for (const { source, rise } of fold.sources) {
        const total = totals.get(keyOf(source)) ?? { source, rises: new Float64Array(students) };
        rise.forEach((own, student) => (total.rises[first + student] += own));
        totals.set(keyOf(source), total);
      }
      first += fold.rows.length;
    }
    return [...totals.values()]
      .map(({ source, rises }) => ({ source, rise: estimateOf(measuredMean(rises), people) }))
      .sort((a, b) => b.rise.estimate - a.rise.estimate);
  }

  return {
    students,
    sources: ranked(({ name }) => name),
    groups: ranked(({ group }) => group).map(({ source, rise }) => ({ group: source.group, rise })),
  };
}
