import type { Reach } from '../../results/reach';
import type { Study } from '../../study/study';
import { say } from '../../text/say';
import { spacingOf } from '../../wording/stages';
import type { Chart } from '../chart';
import { stageColumn } from '../columns';
import { guide } from '../forms';
import { leadLines } from '../lead-lines';
import { colours } from '../palette';
import { stageAxis } from './curves';

/** @param share Of the students, on each list. */
export function reachChart(study: Study, all: Reach[], share: number, start?: number): Chart {
  const looks = [
    { key: 'caught', name: say('reach.byModel'), colour: colours.accent, shape: 'circle' },
    { key: 'bySigns', name: say('reach.bySigns'), colour: colours.contrast, shape: 'diamond' },
    { key: 'byChance', name: say('reach.byChance'), colour: colours.neutral, shape: 'triangle-right' },
  ] as const;
  const table = {
    title: say('reach.title', { spacing: spacingOf(study) }),
    columns: [
      stageColumn(study),
      { key: 'order', label: say('reach.order') },
      { key: 'reached', label: say('reach.reached'), digits: 0 },
    ],
    rows: all.flatMap((reach) =>
      looks
        .filter(({ key }) => reach[key] !== undefined)
        .map(({ key, name }) => ({ stage: reach.stage.number, order: name, reached: reach[key] })),
    ),
  };
  return leadLines(table, 'stage', 'reached', {
    series: 'order',
    looks: [...looks],
    x: stageAxis(study),
    y: { scale: { zero: true } },
    under: start === undefined ? [] : guide('x', start, say('models.guideAct')),
    caption: say('reach.caption', { share }),
    height: 220,
  });
}
