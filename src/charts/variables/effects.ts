import type { Estimate } from '../../evaluate/estimate';
import type { Coefficient, Structure } from '../../study/jobs/variables/structure';
import type { Study } from '../../study/study';
import { decimal } from '../../text/format';
import { say, worded } from '../../text/say';
import { estimateCells, estimateColumn, type DataTable, type Row, type TableColumn } from '../../text/table';
import { formatted, paragraph, pText, sideOf, significant } from '../../wording/figures';
import type { Block } from '../block';
import { dotChart, guide } from '../forms';

const RATIO_TICKS = [0.001, 0.01, 0.1, 0.2, 0.5, 1, 2, 5, 10, 100, 1000];

/** A coefficient for one step of its column: log odds, or marks. */
export interface Effect extends Coefficient {
  size: Estimate;
  /** The least that its interval allows, for a standard deviation or a step, whichever is more. A rare level's wild estimate has none. */
  strength: number;
}

const MOST_CHARTED = 20;
const HUGE_RATIO = 1000;
const HUGE_LOG_ODDS = Math.log(HUGE_RATIO);

const isRisk = ({ roster }: Study): boolean => roster.outcome.kind === 'risk';

/** The strongest first. */
export function effectsOf({ coefficients }: Structure): Effect[] {
  return coefficients
    .map((coefficient) => {
      const { estimate, lower, upper } = coefficient.estimate;
      const step = coefficient.step ?? 1;
      const size = { estimate: step * estimate, lower: step * lower, upper: step * upper };
      return {
        ...coefficient,
        size,
        strength: Math.max(step, coefficient.spread ?? 0) * Math.max(0, lower, -upper) || 0,
      };
    })
    .sort((a, b) => b.strength - a.strength || (a.p || 1) - (b.p || 1));
}

/** Which way an effect goes for the student. */
export function toneOf(study: Study, { size }: Effect): 'worse' | 'better' | 'unclear' {
  const side = sideOf(size);
  if (side === 'unclear') return side;
  const isRiseBad = isRisk(study) || !!study.recipe.outcome.lowerIsBetter;
  return (side === 'above') === isRiseBad ? 'worse' : 'better';
}

function ratioText(logOdds: number): string {
  if (logOdds > HUGE_LOG_ODDS) return say('variables.hugeRatio', { limit: HUGE_RATIO });
  if (logOdds < -HUGE_LOG_ODDS) return say('variables.tinyRatio', { limit: 1 / HUGE_RATIO });
  const ratio = Math.exp(logOdds);
  return ratio < 0.1 || ratio >= 10 ? significant(ratio, 2) : decimal(ratio, 2);
}

export const sizeText = (study: Study, size: number): string =>
  isRisk(study) ? ratioText(size) : decimal(size, Math.abs(size) < 10 ? 2 : 1);

export const stepText = ({ step }: Effect): string =>
  step ? say('variables.forEachStep', { step: significant(step, 1) }) : '';

export const sizeColumn = (study: Study): TableColumn =>
  estimateColumn('size', say(isRisk(study) ? 'variables.oddsRatio' : 'variables.changeInMark'), 2);

export function sizeCells(study: Study, { size }: Effect): Row {
  const show = (value: number): string => sizeText(study, value);
  return Number.isNaN(size.lower)
    ? { size: show(size.estimate) }
    : estimateCells('size', formatted(size, show));
}

/** Half the width of a plot that holds every clear estimate, and the round values to mark either side of none. */
export function axisFor(study: Study, effects: Effect[]): { reach: number; ticks: [number, string][] } {
  const clear = effects.filter(({ strength }) => strength);
  const largest = Math.max(0, ...(clear.length ? clear : effects).map(({ size }) => Math.abs(size.estimate)));
  const rounds = isRisk(study) ? [2, 4, 5, 10, 20, 50, 100] : [0.1, 0.2, 0.5, 1, 2, 5, 10, 20, 50, 100, 1000];
  const placeOf = (round: number): number => (isRisk(study) ? Math.log(round) : round);
  const end = placeOf(rounds.findLast((round) => placeOf(round) <= largest) ?? rounds[0]);
  const label = (at: number): string => significant(isRisk(study) ? Math.exp(at) : at, 2);
  return { reach: 1.3 * Math.max(end, largest), ticks: [-end, 0, end].map((at) => [at, label(at)]) };
}

function strongestSentence(study: Study, { label, step, size }: Effect): string {
  const values = { label, step: significant(step ?? 1, 1), kind: step ? 'number' : 'level' };
  if (!isRisk(study))
    return say(size.estimate > 0 ? 'variables.strongestRaisesMark' : 'variables.strongestLowersMark', {
      ...values,
      size: sizeText(study, Math.abs(size.estimate)),
    });
  return say(size.estimate > 0 ? 'variables.strongestRaisesRisk' : 'variables.strongestLowersRisk', values);
}

export function effectsAnswer(study: Study, effects: Effect[]): string {
  if (!effects.length) return say('variables.noColumns');
  const [first] = effects;
  if (!first.strength) return say('variables.noClearEffect');
  const { reference } = first;
  return paragraph(
    strongestSentence(study, first),
    reference && say('variables.measuredFrom', { reference }),
  );
}

export const effectsCaption = (study: Study): string =>
  say(isRisk(study) ? 'variables.aboutOddsRatios' : 'variables.aboutMarkEffects');

export function effectBlocks(study: Study, effects: Effect[]): Block[] {
  if (!effects.length) return [];
  const label = { key: 'label', label: say('variables.column') };
  const step = { key: 'step', label: say('variables.step') };
  const table: DataTable = {
    title: say('variables.coefficientsOfPlainRegression'),
    columns: [
      label,
      step,
      sizeColumn(study),
      { key: 'coefficient', label: say('variables.coefficientForOneUnit'), digits: 3 },
      { key: 'p', label: say('variables.pValue'), digits: 3 },
    ],
    rows: effects.map((effect) => ({
      label: worded(effect.label),
      step: stepText(effect),
      ...sizeCells(study, effect),
      coefficient: significant(effect.estimate.estimate, 3),
      p: pText(effect.p),
    })),
  };
  const shown = (size: number): number => (isRisk(study) ? Math.exp(size) : size);
  const rows = effects
    .filter(({ strength }) => strength)
    .slice(0, MOST_CHARTED)
    .sort((a, b) => b.size.estimate - a.size.estimate)
    .map((effect) => ({
      label: worded(effect.label),
      step: stepText(effect),
      size: shown(effect.size.estimate),
      sizeLower: shown(effect.size.lower),
      sizeUpper: shown(effect.size.upper),
    }));
  const chart = dotChart(
    { title: say('variables.clearestEffects'), columns: [label, step, sizeColumn(study)], rows },
    'label',
    'size',
    {
      under: guide('x', shown(0)),
      x: isRisk(study) ? { scale: { type: 'log' }, axis: { values: RATIO_TICKS, format: '~g' } } : {},
      caption: effectsCaption(study),
    },
  );
  return [...(rows.length ? [{ chart }] : []), { table }];
}
