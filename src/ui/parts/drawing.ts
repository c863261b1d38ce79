import { View } from 'vega';
import embed from 'vega-embed';
import { compile } from 'vega-lite';
import { chartRows, fullSpec, ROWS, type Chart, type Scheme } from '../../charts/chart';
import { pause } from '../../export/pause';
import { currentLocale } from '../../text/locale';
import type { Row } from '../../text/table';

const MOST_ROWS_AS_SVG = 1500;

let queue: Promise<unknown> = Promise.resolve();

/** Charts are drawn one at a time, so that the first of many appears early. */
function inTurn(work: () => Promise<void>): Promise<void> {
  const done = queue.then(pause).then(work);
  queue = done.catch(() => undefined);
  return done;
}

/** vega-embed parses a spec and runs it without a break, unless the view takes one. */
class PausingView extends View {
  private hasRun = false;

  override async runAsync(...given: Parameters<View['runAsync']>): Promise<this> {
    if (!this.hasRun) await pause();
    this.hasRun = true;
    await super.runAsync(...given);
    return this;
  }
}

/** A view keeps the order in which it first met each name on an axis, so another order needs a new view. */
const namesInOrder = ({ columns, rows }: Chart): unknown[][] =>
  columns
    .filter(({ digits }) => digits === undefined)
    .map(({ key }) => [...new Set(rows.map((row) => row[key]))]);

/** One chart in the page. Compiling is the slow part, so new rows under the same spec skip it. */
export class Drawing {
  view?: View;
  private wanted?: [Chart, Scheme, number];
  private drawn = { spec: '', rows: '' };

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
        spec: JSON.stringify([chart.spec, namesInOrder(chart), scheme, width, currentLocale()]),
        rows: JSON.stringify([chart.rows, chart.columns]),
      };
      if (next.spec !== this.drawn.spec) await this.compile(...wanted);
      else if (next.rows !== this.drawn.rows)
        await this.view!.data(ROWS, chartRows(chart)).resize().runAsync();
      this.drawn = next;
    });
  }

  /** Compiling, parsing, laying out and painting each get a task, since together they would freeze the page. */
  private async compile(chart: Chart, scheme: Scheme, width: number): Promise<void> {
    const { spec } = compile(fullSpec(chart, scheme, width));
    await pause();
    // Labels are measured in the page's typeface.
    await document.fonts.ready;
    // It is laid out off the page, so that the old drawing stays until the new one is ready.
    const { view } = await embed(document.createElement('div'), spec, {
      mode: 'vega',
      // The default menu would post the chart and its data to an outside editor.
      actions: false,
      defaultStyle: false,
      ast: true,
      hover: false,
      renderer: 'none',
      tooltip: { theme: scheme },
      viewClass: PausingView,
    });
    await pause();
    this.view?.finalize();
    this.view = view;
    if (!this.wanted) return void view.finalize();
    this.target.dataset.scheme = scheme;
    await view
      .renderer(chart.rows.length > MOST_ROWS_AS_SVG ? 'canvas' : 'svg')
      .initialize(this.target)
      .addEventListener('click', (_, item) => item?.datum?.tooltip && this.onPick(item.datum))
      .runAsync();
  }

  end(): void {
    this.wanted = undefined;
    this.view?.finalize();
  }
}
