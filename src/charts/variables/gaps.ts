import { metrics, metricsFor } from '../../evaluate/metrics';
import type { Study } from '../../study/runner';
import type { Blanks } from '../../study/variables/gaps';
import type { Screened } from '../../study/variables/look';
import type { StrategyTrial } from '../../study/variables/trials';
import { counted, listed, percent, quoted, uncapitalised } from '../../text/format';
import { estimateCells, estimateColumn } from '../../text/table';
import { STRATEGIES } from '../../variables/settings';
import type { Block } from '../block';
import { shareColumn, STUDENTS } from '../columns';
import { barChart, gridChart } from '../forms';
import { STANDINGS } from '../words';
import { screenTable } from './look';

export function blanksSentence(tests: Screened[]): string {
  if (!tests.length) return 'No variable has a blank among the students with an outcome.';
  const telling = tests.filter(({ adjustedP }) => adjustedP < 0.05).map(({ label }) => quoted(label));
  const link = telling.length
    ? `Being blank goes with the outcome in ${listed(telling, 4)}. A model is told where a predictor’s blanks were, however they are filled.`
    : 'Being blank does not go with the outcome beyond chance.';
  return `${counted(tests.length, 'variable has', 'variables have')} blanks. ${link}`;
}

export function blanksBlocks({ shares, lost }: Blanks, tests: Screened[]): Block[] {
  if (!shares.length) return [blanksSentence(tests)];
  const group = { key: 'group', label: 'Students' };
  const count = { ...STUDENTS, label: 'Count' };
  return [
    blanksSentence(tests),
    {
      chart: gridChart(
        {
          title: 'Where the blanks are',
          columns: [{ key: 'label', label: 'Variable' }, group, shareColumn('share', 'Blank', 0), count],
          rows: shares,
        },
        'group',
        'label',
        'share',
      ),
    },
    { table: screenTable(tests, 'Being blank, against the outcome') },
    {
      chart: barChart(
        {
          title: 'Whom excluding incomplete records loses',
          columns: [group, shareColumn('share', 'Lost from training', 0), count],
          rows: lost,
        },
        'group',
        'share',
        {
          caption: `It loses ${percent(lost[0].share)} of all students from training. They still get a prediction.`,
        },
      ),
    },
  ];
}

export function strategyBlocks({ roster }: Study, trials: StrategyTrial[]): Block[] {
  const metric = metricsFor[roster.outcome.kind].curve;
  const { label, digits } = metrics[metric];
  const columns = [
    { key: 'name', label: 'Strategy' },
    estimateColumn('figure', `Held-out ${uncapitalised(label)}`, digits),
    { key: 'standing', label: 'Verdict' },
    { key: 'numbers', label: 'Error on hidden numbers (standard deviations)', digits: 2 },
    shareColumn('levels', 'Hidden levels wrong', 0),
  ];
  const rows = trials.map(({ strategy, score, hidden }) => ({
    name: STRATEGIES[strategy],
    ...estimateCells('figure', score?.figures[metric]),
    ...hidden,
    standing: score ? STANDINGS[score.standing] : 'Too few records left',
  }));
  return [
    { table: { title: 'Strategies compared, on a linear model', columns, rows } },
    'Strategies that add noise miss hidden values by more, on purpose: they keep a column’s spread true.',
  ];
}
