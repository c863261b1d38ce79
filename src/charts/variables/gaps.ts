import { metrics, metricsFor } from '../../evaluate/metrics';
import type { Study } from '../../study/runner';
import type { Blanks } from '../../study/variables/gaps';
import type { Screened } from '../../study/variables/look';
import type { StrategyTrial } from '../../study/variables/trials';
import { percent } from '../../text/format';
import { say } from '../../text/say';
import { estimateCells, estimateColumn } from '../../text/table';
import { STRATEGIES } from '../../variables/settings';
import { standingName } from '../../wording/names';
import { blanksSentence } from '../../wording/variables';
import type { Block } from '../block';
import { countColumn, shareColumn } from '../columns';
import { barChart, gridChart } from '../forms';
import { screenTable } from './look';

export function blanksBlocks({ shares, lost }: Blanks, tests: Screened[]): Block[] {
  if (!shares.length) return [blanksSentence(tests)];
  const group = { key: 'group', label: say('tables.students') };
  const count = countColumn();
  return [
    blanksSentence(tests),
    {
      chart: gridChart(
        {
          title: say('variables.whereBlanksAre'),
          columns: [
            { key: 'label', label: say('tables.variable') },
            group,
            shareColumn('share', say('variables.blank'), 0),
            count,
          ],
          rows: shares,
        },
        'group',
        'label',
        'share',
      ),
    },
    { table: screenTable(tests, say('variables.beingBlankAgainstOutcome')) },
    {
      chart: barChart(
        {
          title: say('variables.whomExcludingIncompleteRecordsLoses'),
          columns: [group, shareColumn('share', say('variables.lostFromTraining'), 0), count],
          rows: lost,
        },
        'group',
        'share',
        {
          caption: say('variables.exclusionLoses', { share: percent(lost[0].share) }),
        },
      ),
    },
  ];
}

export function strategyBlocks({ roster }: Study, trials: StrategyTrial[]): Block[] {
  const metric = metricsFor[roster.outcome.kind].curve;
  const { label, digits } = metrics[metric];
  const columns = [
    { key: 'name', label: say('variables.strategy') },
    estimateColumn('figure', say('variables.heldOutMetric', { metric: label }), digits),
    { key: 'standing', label: say('tables.verdict') },
    { key: 'numbers', label: say('variables.errorOnHiddenNumbers'), digits: 2 },
    shareColumn('levels', say('variables.hiddenLevelsWrong'), 0),
  ];
  const rows = trials.map(({ strategy, score, hidden }) => ({
    name: STRATEGIES[strategy],
    ...estimateCells('figure', score?.figures[metric]),
    ...hidden,
    standing: score ? standingName(score.standing) : say('variables.tooFewRecordsLeft'),
  }));
  return [
    { table: { title: say('variables.strategiesComparedOnLinearModel'), columns, rows } },
    say('variables.strategiesNote'),
  ];
}
