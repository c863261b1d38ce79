import { metrics, metricsFor } from '../../evaluate/metrics';
import type { Blanks } from '../../study/jobs/variables/gaps';
import type { Screened } from '../../study/jobs/variables/look';
import type { Study } from '../../study/study';
import type { StrategyTrial } from '../../study/variables/trials';
import { percent } from '../../text/format';
import { say, worded } from '../../text/say';
import { estimateCells, estimateColumn, type Row } from '../../text/table';
import { STRATEGIES } from '../../variables/settings';
import { standingName } from '../../wording/names';
import { blanksSentence, type Headline } from '../../wording/variables';
import type { Block } from '../block';
import { countColumn, shareColumn } from '../columns';
import { barChart, gridChart } from '../forms';
import { screenTable } from './look';

const withGroupWorded = (row: Blanks['lost'][number]): Row => ({ ...row, group: worded(row.group) });

export function blanksHeadlines({ shares, lost }: Blanks): Headline[] {
  return shares.length ? [{ value: percent(lost[0].share), label: say('variables.incompleteRecords') }] : [];
}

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
          rows: shares.map(withGroupWorded),
        },
        'group',
        'label',
        'share',
      ),
    },
    say('variables.blanksAreMarked'),
    { table: screenTable(tests, say('variables.beingBlankAgainstOutcome')) },
    {
      chart: barChart(
        {
          title: say('variables.whomExcludingIncompleteRecordsLoses'),
          columns: [group, shareColumn('share', say('variables.lostFromTraining'), 0), count],
          rows: lost.map(withGroupWorded),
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
    name: worded(STRATEGIES[strategy]),
    ...estimateCells('figure', score?.figures[metric]),
    ...hidden,
    standing: score ? standingName(score.standing) : say('variables.tooFewRecordsLeft'),
  }));
  return [
    { table: { title: say('variables.strategiesComparedOnLinearModel'), columns, rows } },
    say('variables.strategiesNote'),
  ];
}
