import { takesPlace } from '../../features/sets';
import type { Stage } from '../../roster/roster';
import type { RunSpec } from '../../study/fit/spec';
import type { Study } from '../../study/study';
import { trialSpec } from '../../study/variables/trial-model';
import { message, type Message } from '../../text/message';
import { STRATEGIES, type FillSettings, type Strategy } from '../../variables/settings';

/** The linear model as nearly as a formula can hold it, and what had to change. */
export function exportableSpec(study: Study, stage: Stage): { spec: RunSpec; changes: Message[] } {
  const { roster } = study;
  const spec = trialSpec(study, stage);
  const replaced = new Set<Strategy>();
  const plain = <Settings extends FillSettings>(settings: Settings): Settings => {
    const { missing = 'mean' } = settings;
    if (missing === 'mean' || missing === 'constant' || missing === 'exclude') return settings;
    replaced.add(missing);
    return { ...settings, missing: 'mean' };
  };
  const columns =
    spec.variables.columns &&
    Object.fromEntries(Object.entries(spec.variables.columns).map(([name, own]) => [name, plain(own)]));
  const variables = { ...plain(spec.variables), columns };
  const isFromRows = !!(roster.activity ?? roster.marks);
  const changes = [...replaced].map((missing) =>
    message('formula.fillsPlainly', { strategy: STRATEGIES[missing] }),
  );
  if (isFromRows) changes.push(message('formula.withoutRows'));
  const hasPlaces =
    !!roster.courses &&
    roster.variables.some(
      (each) => each.use === 'predictor' && each.knownFrom <= stage.number && takesPlace(each),
    );
  if (hasPlaces) changes.push(message('formula.withoutPlaces'));
  const columnsOnly = isFromRows || hasPlaces;
  return { spec: { ...spec, variables, columnsOnly: columnsOnly || undefined }, changes };
}
