import type { Estimate } from '../../evaluate/estimate';
import { metrics, metricsFor } from '../../evaluate/metrics';
import { named } from '../../roster/columns';
import type { Study } from '../../study/runner';
import type { Structure } from '../../study/variables/structure';
import type { SelectionTrial } from '../../study/variables/trials';
import { counted, decimal, listed, quoted, whole, withInterval } from '../../text/format';
import { estimateCells, estimateColumn, type DataTable } from '../../text/table';
import type { Block } from '../block';
import { guide, lineChart } from '../forms';
import { gainWords } from '../words';
import { pText } from './look';

/** "… is better than …: the average error falls by 0.2 (0.1 to 0.3)". */
export function gainSentence(study: Study, subject: string, rival: string, gain: Estimate): string {
  const verdict =
    gain.lower > 0 ? 'does better than' : gain.upper < 0 ? 'does worse than' : 'cannot be told from';
  return `On held-out students, ${subject} ${verdict} ${rival}: ${gainWords(study, gain)}.`;
}

const MOST_IN_PATH = 8;

export function selectionBlocks(
  study: Study,
  { names, kept, timesKept, folds, scores, path, curve }: SelectionTrial,
): Block[] {
  const labels = names.map((name) => named(study.roster.variables, name)!.label);
  const metric = metricsFor[study.roster.outcome.kind].curve;
  const { label, digits } = metrics[metric];
  const blocks: Block[] = [
    `Selection keeps ${whole(kept.length)} of ${counted(names.length, 'variable')}. ${gainSentence(study, 'the smaller model', 'the full one', scores[1].gain)}`,
  ];
  if (path) {
    const entry = (variable: number): number =>
      path.findIndex(({ sizes }) => sizes[variable] > 0) + 1 || Infinity;
    const first = [...names.keys()]
      .filter((variable) => entry(variable) < Infinity)
      .sort((a, b) => entry(a) - entry(b))
      .slice(0, MOST_IN_PATH);
    const rows = first.flatMap((variable) =>
      path.map(({ strength, sizes }) => ({
        name: labels[variable],
        weakness: -Math.log10(strength),
        size: sizes[variable],
      })),
    );
    const columns = [
      { key: 'name', label: 'Variable' },
      { key: 'weakness', label: 'Weaker penalty (−log₁₀ lambda)', digits: 2 },
      { key: 'size', label: 'Spread of its effect', digits: 3 },
    ];
    const under = guide('x', -Math.log10(path.find(({ isChosen }) => isChosen)!.strength), 'chosen');
    if (rows.length)
      blocks.push({
        chart: lineChart(
          { title: 'The lasso’s path, for the first variables to enter', columns, rows },
          'weakness',
          'size',
          { series: 'name', under, x: { scale: { zero: false } } },
        ),
      });
  }
  if (curve) {
    const columns = [
      { key: 'count', label: 'Variables kept', digits: 0 },
      {
        key: 'loss',
        label: `Inner held-out ${study.roster.outcome.kind === 'mark' ? 'squared error' : 'log loss'}`,
        digits: 3,
      },
    ];
    blocks.push({
      chart: lineChart({ title: 'The elimination’s curve', columns, rows: curve }, 'count', 'loss', {
        under: guide('x', kept.length, 'chosen'),
      }),
    });
  }
  const keptRows = labels
    .map((name, variable) => ({ name, marked: kept.includes(variable), times: timesKept[variable] }))
    .sort((a, b) => b.times - a.times);
  return [
    ...blocks,
    {
      table: {
        title: 'What selection keeps',
        columns: [
          { key: 'name', label: 'Variable' },
          { key: 'marked', label: 'Kept, on all students' },
          { key: 'times', label: `Folds that kept it, of ${folds}`, digits: 0 },
        ],
        rows: keptRows,
      },
    },
    {
      table: {
        title: 'With and without selection',
        columns: [{ key: 'name', label: 'Linear model' }, estimateColumn('figure', label, digits)],
        rows: scores.map(({ figures }, i) => ({
          name: i ? 'With selection' : 'Every variable',
          ...estimateCells('figure', figures[metric]),
        })),
      },
    },
  ];
}

function eventsSentence({ roster }: Study, { events, labels }: Structure): string {
  if (!labels.length) return 'No column of the student tables is in the model.';
  const each = events / labels.length;
  const advice =
    each < 10
      ? 'That is short of the 10 needed for steady coefficients: add cohorts, merge rare levels, leave variables out on your own knowledge, or stay with a penalised model.'
      : each < 50
        ? 'That passes the rule of 10 for steady coefficients, but is short of the 50 that stepwise selection needs: prefer the lasso, or no selection.'
        : 'That passes both the rule of 10 for coefficients and that of 50 for selection.';
  return `There are ${decimal(each, each < 10 ? 1 : 0)} ${roster.outcome.kind === 'risk' ? 'students with the rarer outcome' : 'students'} for each of ${counted(labels.length, 'encoded column')}. ${advice}`;
}

function coefficientText(figure: Estimate, isRisk: boolean): string {
  // Per unit of a fine scale, an odds ratio differs from 1 only in its later digits.
  const digits = isRisk && Math.max(Math.abs(figure.lower), Math.abs(figure.upper)) < 0.02 ? 6 : 3;
  const show = (value: number): string => {
    if (isRisk && Math.abs(value) > 7) return value > 0 ? 'over 1,000' : 'about 0';
    return String(Number((isRisk ? Math.exp(value) : value).toPrecision(digits))).replace(/^-/, '−');
  };
  return Number.isNaN(figure.lower) ? show(figure.estimate) : withInterval(figure, show);
}

export function coefficientBlocks(study: Study, found: Structure): Block[] {
  const isRisk = study.roster.outcome.kind === 'risk';
  const table: DataTable = {
    title: 'Coefficients of a plain regression',
    columns: [
      { key: 'label', label: 'Column' },
      { key: 'effect', label: `${isRisk ? 'Odds ratio' : 'Marks for each unit'} (95% interval)`, digits: 2 },
      { key: 'p', label: 'p-value', digits: 3 },
    ],
    rows: found.coefficients.map(({ label, estimate, p }) => ({
      label,
      effect: coefficientText(estimate, isRisk),
      p: pText(p),
    })),
  };
  const items = [
    ...found.dependent.map(
      ({ label, on }) =>
        `${quoted(label)} ${on.length ? `follows exactly from ${listed(on.map(quoted), 4)}` : 'never varies'}, so it is left out here. Keeping both could flip a sign without changing any prediction.`,
    ),
    ...(found.isSeparated
      ? [
          'Some columns predict a few students perfectly, so the most extreme figures mean only “very large” or “very small”.',
        ]
      : []),
    ...(found.references.length
      ? [`Levels are measured from ${listed(found.references.map(quoted), 8)}.`]
      : []),
    ...((study.recipe.variables?.selection ?? 'none') === 'none'
      ? []
      : [
          'These variables were selected on the same students, so the intervals and p-values look surer than they are.',
        ]),
  ];
  return [
    eventsSentence(study, found),
    ...(table.rows.length ? [{ table }] : []),
    ...(items.length ? [{ items }] : []),
  ];
}

/** The expected best of several normal errors is under √(2 ln k) standard errors. */
export function fishingSentence(variations: number): string {
  if (variations < 2)
    return 'At most one variation of the study has been run on these data, so its result has not been picked from among others.';
  return `${variations} variations of the study have been run on these data. The best of so many is flattered by luck, by up to ${decimal(Math.sqrt(2 * Math.log(variations)) / 3.92, 1)} times the width of its interval, so expect less from new students.`;
}
