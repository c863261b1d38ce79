import type { EncodedColumn } from '../../features/encode';
import type { Filling } from '../../features/fill';
import { takesPlace } from '../../features/sets';
import type { Predictor } from '../../model/predictor';
import type { LinearModel } from '../../numeric/linear-model';
import type { Stage } from '../../roster/roster';
import type { RunSpec } from '../../study/fit/spec';
import type { Study } from '../../study/study';
import { trialSpec } from '../../study/variables/trial-model';
import { message, type Message } from '../../text/message';
import { STRATEGIES, type FillSettings, type Strategy } from '../../variables/settings';
import type { Dialect } from './dialects';
import { inputOf, literal, type Input } from './inputs';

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
    message('study.formulaFillsPlainly', { strategy: STRATEGIES[missing] }),
  );
  if (isFromRows) changes.push(message('study.formulaWithoutRows'));
  const hasPlaces =
    !!roster.courses &&
    roster.variables.some(
      (each) => each.use === 'predictor' && each.knownFrom <= stage.number && takesPlace(each),
    );
  if (hasPlaces) changes.push(message('courses.formulaWithoutPlaces'));
  const columnsOnly = isFromRows || hasPlaces;
  return { spec: { ...spec, variables, columnsOnly: columnsOnly || undefined }, changes };
}

/** A chain of choices among a filling's groups. `write` turns a filled value into an expression. */
function filledWith(
  study: Study,
  dialect: Dialect,
  filling: Filling & { kind: 'value' },
  write: (value: number | string) => string,
): string {
  const { within, value } = filling;
  return (within?.values ?? []).reduceRight(
    (otherwise, [level, own]) =>
      dialect.when(inputOf(study, dialect, within!.feature).is(level), write(own), otherwise),
    write(value),
  );
}

/** What one variable adds to the raw output. */
function termOf(
  study: Study,
  dialect: Dialect,
  input: Input,
  columns: (EncodedColumn & { weight: number })[],
  filling?: Filling,
): string {
  const weightOf = (kind: EncodedColumn['kind']): number =>
    columns.find((column) => column.kind === kind)?.weight ?? 0;
  const number = columns.find(({ kind }) => kind === 'number');
  const other = columns.find((column) => column.kind === 'other');
  const levels = [
    ...new Set([
      ...columns.flatMap((column) => (column.kind === 'level' ? [column.level] : [])),
      ...(other?.kept ?? []),
    ]),
  ];
  const ofLevel = (level: string): number =>
    columns.find((column) => column.kind === 'level' && column.level === level)?.weight ??
    (levels.includes(level) ? 0 : weightOf('other'));
  const write = (value: number | string): string =>
    literal(weightOf('blank') + (typeof value === 'number' ? value * weightOf('number') : ofLevel(value)));
  const ifBlank =
    filling?.kind === 'value' ? filledWith(study, dialect, filling, write) : write(number?.mean ?? 0);
  if (number) return dialect.when(input.isBlank, ifBlank, `${literal(number.weight)}*${input.value}`);
  // A sum, not a chain, because spreadsheets and SQL Server limit how deep choices may nest.
  const steps = levels
    .filter((level) => ofLevel(level) !== weightOf('other'))
    .map((level) => dialect.when(input.is(level), literal(ofLevel(level) - weightOf('other')), '0'));
  return dialect.when(input.isBlank, ifBlank, [literal(weightOf('other')), ...steps].join('+'));
}

/** A linear predictor with its encoding, derived columns, filling of blanks and calibration. */
export function writeFormula(
  study: Study,
  { members: [member], preparation, calibration, range }: Predictor,
  dialect: Dialect,
): string {
  const { intercept, coefficients } = member.model as LinearModel;
  const weighted = preparation.columns.map((column, j) => ({ ...column, weight: coefficients[j] }));
  const terms = [...new Set(weighted.filter(({ weight }) => weight).map(({ feature }) => feature))].map(
    (name) =>
      termOf(
        study,
        dialect,
        inputOf(study, dialect, name),
        weighted.filter(({ feature }) => feature === name),
        preparation.fillings.find(({ feature }) => feature === name),
      ),
  );
  // The NUL marks where a dialect may break the line.
  const raw = [literal(intercept), ...terms].join('\0+');
  const finished = calibration
    ? `1/(1+EXP(-(${literal(calibration.intercept)}+${literal(calibration.slope)}*(${raw}))))`
    : dialect.clamp(raw, literal(range[0]), literal(range[1]));
  return dialect.whole(finished, 'students');
}
