import type { View } from 'vega';
import embed from 'vega-embed';
import { compile } from 'vega-lite';
import { pause } from '../../export/pause';
import { chartRows, fullSpec, ROWS, type Chart, type Scheme } from '../../charts/chart';
import type { Row } from '../../text/table';

let queue: Promise<unknown> = Promise.resolve();

/** Charts are compiled one at a time with a pause between, so that a step full of them never blocks the page. */
function inTurn(work: () => Promise<void>): Promise<void> {
  const done = queue.then(pause).then(work);
  queue = done.catch(() => undefined);
  return done;
}

/** One chart in the page. Compiling is the slow part, so new rows under the same spec skip it. */
export class Drawing {
  view?: View;
  private wanted?: [Chart, Scheme, number];
  private drawn = { spec: '', rows: '' };
  private release?: () => void;

  constructor(
    private readonly target: HTMLElement,
    private readonly onPick: (row: Row) => void,
  ) {}

  draw(...wanted: [Chart, Scheme, number]): Promise<void> {
    this.wanted = wanted;
    return inTurn(async () => {
      if (this.wanted !== wanted) return;
      const [chart, scheme, width] = wanted;
      const next = {
        spec: JSON.stringify([chart.spec, scheme, width]),
        rows: JSON.stringify([chart.rows, chart.columns]),
      };
      if (next.spec !== this.drawn.spec) await this.compile(...wanted);
      else if (next.rows !== this.drawn.rows)
        await this.view!.data(ROWS, chartRows(chart)).resize().runAsync();
      this.drawn = next;
    });
  }

  private async compile(chart: Chart, scheme: Scheme, width: number): Promise<void> {
    const { spec } = compile(fullSpec(chart, scheme, width));
    await pause();
    this.release?.();
    const { view, finalize } = await embed(this.target, spec, {
      mode: 'vega',
      // The default menu would post the chart and its data to an outside editor.
      actions: false,
      ast: true,
      renderer: chart.rows.length > 1500 ? 'canvas' : 'svg',
      tooltip: { theme: scheme },
    });
    view.addEventListener('click', (_, item) => item?.datum?.tooltip && this.onPick(item.datum));
    [this.view, this.release] = [view, finalize];
    if (!this.wanted) finalize();
  }

  end(): void {
    this.wanted = undefined;
    this.release?.();
  }
}
