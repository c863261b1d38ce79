import type { EncodedColumn } from '../../features/encode';
import type { Filling } from '../../features/fill';
import type { Predictor } from '../../model/predictor';
import type { LinearModel } from '../../numeric/linear-model';
import type { Stage } from '../../roster/roster';
import type { Study } from '../../study/study';
import { Problem } from '../../text/problem';
import { DATABASES } from './databases';
import { literal, type Branch, type Dialect, type Written } from './dialect';
import { inputOf } from './inputs';
import { whyNotInSheet, whyUnwritable, writingsBehind } from './obstacles';
import { spreadsheet } from './spreadsheet';
import { sql } from './sql';

export type Language = keyof typeof DATABASES | 'spreadsheet';

/** Beyond these log-odds a risk is 0 or 1 to every digit, and EXP may overflow. */
const MOST_LOG_ODDS = 40;

/** One variable's part in the model. */
interface Term {
  name: string;
  columns: (EncodedColumn & { weight: number })[];
  filling?: Filling & { kind: 'value' };
}

function termsOf({ members: [member], preparation }: Predictor): Term[] {
  const { coefficients } = member.model as LinearModel;
  const weighted = preparation.columns.map((column, j) => ({ ...column, weight: coefficients[j] }));
  const fillings = preparation.fillings.filter((filling) => filling.kind === 'value');
  return [...new Set(weighted.filter(({ weight }) => weight).map(({ feature }) => feature))].map((name) => ({
    name,
    columns: weighted.filter(({ feature }) => feature === name),
    filling: fillings.find(({ feature }) => feature === name),
  }));
}

/** What one variable adds to the raw output. */
function written(study: Study, dialect: Dialect, { name, columns, filling }: Term): string {
  const input = inputOf(study, dialect, name);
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
  const filledWith = (value: number | string): string =>
    literal(weightOf('blank') + (typeof value === 'number' ? value * weightOf('number') : ofLevel(value)));
  const byGroup = (filling?.within?.values ?? []).map(([level, own]): Branch => [
    inputOf(study, dialect, filling!.within!.feature).is(level),
    filledWith(own),
  ]);
  const ifBlank = dialect.choose(byGroup, filledWith(filling?.value ?? number?.mean ?? 0));
  if (number) return dialect.choose([[input.isBlank, ifBlank]], `${literal(number.weight)}*${input.value}`);
  const byLevel = levels
    .filter((level) => ofLevel(level) !== weightOf('other'))
    .map((level): Branch => [input.is(level), literal(ofLevel(level))]);
  return dialect.choose([[input.isBlank, ifBlank], ...byLevel], literal(weightOf('other')));
}

/**
 * A linear predictor with its reading of cells, derived columns, filling of blanks and calibration. It throws where
 * the result would not be the page's.
 */
export function writeFormula(study: Study, stage: Stage, predictor: Predictor, language: Language): Written {
  const terms = termsOf(predictor);
  const groups = terms.flatMap(({ filling }) =>
    filling?.within?.values.length ? [filling.within.feature] : [],
  );
  const variables = [...new Set([...terms.map(({ name }) => name), ...groups])];
  const isSheet = language === 'spreadsheet';
  const obstacle =
    whyUnwritable(study, stage, variables) ??
    (isSheet ? whyNotInSheet(writingsBehind(study, variables)) : undefined);
  if (obstacle) throw new Problem(obstacle);

  const dialect = isSheet ? spreadsheet() : sql(DATABASES[language]);
  const { members, calibration, range } = predictor;
  function finish(sum: string): string {
    if (!calibration) return dialect.clamp(sum, ...range);
    const logOdds = `${literal(calibration.intercept)}+${literal(calibration.slope)}*(${sum})`;
    return `1/(1+EXP(-${dialect.clamp(logOdds, -MOST_LOG_ODDS, MOST_LOG_ODDS)}))`;
  }
  const { intercept } = members[0].model as LinearModel;
  return dialect.whole([literal(intercept), ...terms.map((term) => written(study, dialect, term))], finish);
}
