import type { Rows } from '../../numeric/rows';
import type { BinnedColumn } from './bins';

/**
 * Sums of gradient and hessian in every bin of every column, for nodes large enough to repay it. They are
 * filled row by row, skipping each column's commonest bin, and a node's larger child gets its histogram by
 * subtraction (Ke and others, 2017, LightGBM). A slot holds one node's histogram.
 */
export class Histograms {
  /** Where each column's pairs of sums start within a slot. */
  readonly offsets: Int32Array;
  readonly binCount: number;
  readonly entriesPerRow: number;
  readonly slots: Float64Array[] = [];
  private readonly columns: BinnedColumn[];
  private readonly rowStarts: Int32Array;
  /** Row by row, the places in a slot that the row adds to. Listed on first use. */
  private entries?: Int32Array;

  constructor(columns: BinnedColumn[], rowCount: number) {
    this.columns = columns;
    this.offsets = new Int32Array(columns.length + 1);
    columns.forEach(({ lows }, i) => (this.offsets[i + 1] = this.offsets[i] + 2 * lows.length));
    this.binCount = this.offsets[columns.length] / 2;
    this.entriesPerRow = columns.reduce((total, column) => total + column.uncommonRows, 0) / rowCount;
    this.rowStarts = new Int32Array(rowCount + 1);
  }

  fill(slot: number, rows: Rows, start: number, end: number, derivatives: Float64Array): void {
    const entries = (this.entries ??= this.listEntries());
    const { rowStarts } = this;
    const sums = (this.slots[slot] ??= new Float64Array(2 * this.binCount)).fill(0);
    for (let i = start; i < end; i++) {
      const row = rows[i];
      const gradient = derivatives[2 * row];
      const hessian = derivatives[2 * row + 1];
      for (let entry = rowStarts[row], last = rowStarts[row + 1]; entry < last; entry++) {
        const place = entries[entry];
        sums[place] += gradient;
        sums[place + 1] += hessian;
      }
    }
  }

  /** Turns a parent's histogram into that of its larger child, given the smaller's in the next slot. */
  subtractNext(slot: number): void {
    const sums = this.slots[slot];
    const smaller = this.slots[slot + 1];
    for (let place = 0; place < sums.length; place++) sums[place] -= smaller[place];
  }

  private listEntries(): Int32Array {
    const { columns, rowStarts, offsets } = this;
    const rowCount = rowStarts.length - 1;
    for (const { bins, commonest } of columns) {
      for (let row = 0; row < rowCount; row++) rowStarts[row + 1] += Number(bins[row] !== commonest);
    }
    for (let row = 0; row < rowCount; row++) rowStarts[row + 1] += rowStarts[row];
    const entries = new Int32Array(rowStarts[rowCount]);
    const next = rowStarts.slice();
    columns.forEach(({ bins, commonest }, i) => {
      for (let row = 0; row < rowCount; row++) {
        if (bins[row] !== commonest) entries[next[row]++] = offsets[i] + 2 * bins[row];
      }
    });
    return entries;
  }
}
