import { allRows, type Rows } from '../../numeric/rows';
import { MOST_BINS, type BinnedColumn } from './bins';
import { DENSE_SHARE, pack, type Packing } from './bundles';

/** For each item in turn (a row, or a bundle's code), the places in a histogram that it adds to. */
interface Entries {
  starts: Int32Array;
  places: Int32Array;
}

/** A code for every row, and where the codes' sums start in a histogram. */
interface Coded {
  codes: Uint8Array;
  count: number;
  offset: number;
}

function addEntries(
  sums: Float64Array,
  { starts, places }: Entries,
  items: Rows,
  start: number,
  end: number,
  derivatives: Float64Array,
): void {
  for (let i = start; i < end; i++) {
    const item = items[i];
    const gradient = derivatives[2 * item];
    const hessian = derivatives[2 * item + 1];
    for (let entry = starts[item], last = starts[item + 1]; entry < last; entry++) {
      const place = places[entry];
      sums[place] += gradient;
      sums[place + 1] += hessian;
    }
  }
}

/** Room for four lists of codes. Being of one fixed size spares the checks on each place. */
const tile = new Float64Array(4 * 2 * MOST_BINS);

// prettier-ignore
function tallyFour(a: Uint8Array, b: Uint8Array, c: Uint8Array, d: Uint8Array, rows: Rows, start: number, end: number, derivatives: Float64Array): void {
  const sums = tile;
  for (let i = start; i < end; i++) {
    const row = rows[i], gradient = derivatives[row << 1], hessian = derivatives[(row << 1) | 1];
    let at = a[row] << 1; sums[at] += gradient; sums[at + 1] += hessian;
    at = (b[row] << 1) + 512; sums[at] += gradient; sums[at + 1] += hessian;
    at = (c[row] << 1) + 1024; sums[at] += gradient; sums[at + 1] += hessian;
    at = (d[row] << 1) + 1536; sums[at] += gradient; sums[at + 1] += hessian;
  }
}

function tallyOne(
  codes: Uint8Array,
  rows: Rows,
  start: number,
  end: number,
  derivatives: Float64Array,
): void {
  const sums = tile;
  for (let i = start; i < end; i++) {
    const row = rows[i], at = codes[row] << 1; // prettier-ignore
    sums[at] += derivatives[row << 1];
    sums[at + 1] += derivatives[(row << 1) | 1];
  }
}

/** Four lists of codes in a pass, whose sums stay in the processor's nearest cache. */
function addCoded(
  sums: Float64Array,
  coded: Coded[],
  rows: Rows,
  start: number,
  end: number,
  derivatives: Float64Array,
): void {
  for (let k = 0; k < coded.length;) {
    const width = k + 3 < coded.length ? 4 : 1;
    tile.fill(0, 0, width * 2 * MOST_BINS);
    if (width === 1) tallyOne(coded[k].codes, rows, start, end, derivatives);
    else
      tallyFour(
        coded[k].codes,
        coded[k + 1].codes,
        coded[k + 2].codes,
        coded[k + 3].codes,
        rows,
        start,
        end,
        derivatives,
      );
    for (let part = 0; part < width; part++, k++)
      sums.set(
        tile.subarray(part * 2 * MOST_BINS, part * 2 * MOST_BINS + 2 * coded[k].count),
        coded[k].offset,
      );
  }
}

/**
 * Sums of gradient and hessian in every bin of every column, for nodes large enough to repay it. A node's
 * larger child gets its histogram by subtraction, and sparse columns are bundled or skip their commonest bin
 * (Ke and others, 2017, LightGBM). Here a bundle's columns need not exclude each other. A slot holds one node.
 */
export class Histograms {
  /** Where each column's pairs of sums start within a slot. The bundles' codes follow the last. */
  readonly offsets: Int32Array;
  /** The work of one filling: for each row, and whatever the rows. */
  readonly workPerRow: number;
  readonly fixedWork: number;
  readonly binCount: number;
  readonly slots: Float64Array[] = [];
  private readonly columns: BinnedColumn[];
  private readonly packing: Packing;
  private readonly bundled: Coded[];
  /** The columns whose commonest bin is left to be worked out. */
  private readonly skipping: number[];
  private readonly allCodes: Rows;
  private readonly ofCodes: Entries;
  /** Listed on first use. */
  private ofRows?: Entries;
  private coded: Coded[] = [];

  constructor(columns: BinnedColumn[], rowCount: number) {
    this.columns = columns;
    this.offsets = new Int32Array(columns.length + 1);
    columns.forEach(({ lows }, i) => (this.offsets[i + 1] = this.offsets[i] + 2 * lows.length));
    this.binCount = this.offsets[columns.length] / 2;
    const { dense, bundles, sparse } = (this.packing = pack(columns, rowCount));
    let codeCount = 0;
    this.bundled = bundles.map(({ codes, examples }) => ({
      codes,
      count: examples.length,
      offset: 2 * (this.binCount + (codeCount += examples.length) - examples.length),
    }));
    this.allCodes = allRows(codeCount);
    this.ofCodes = this.listEntries(bundles);
    this.skipping = [...sparse, ...bundles.flatMap(({ members }) => members)];
    this.fixedWork = this.binCount + this.ofCodes.places.length;
    this.workPerRow =
      DENSE_SHARE * (dense.length + bundles.length) +
      sparse.reduce((total, index) => total + columns[index].uncommonRows, 0) / rowCount;
    this.restrictTo(allRows(columns.length));
  }

  /** Lets filling pass over other columns, where that saves work. */
  restrictTo(wanted: Int32Array): void {
    const { dense, bundles } = this.packing;
    const isWanted = new Uint8Array(this.columns.length);
    for (const index of wanted) isWanted[index] = 1;
    this.coded = [
      ...dense
        .filter((index) => isWanted[index])
        .map((index) => ({
          codes: this.columns[index].bins,
          count: this.columns[index].lows.length,
          offset: this.offsets[index],
        })),
      ...this.bundled.filter((_, k) => bundles[k].members.some((index) => isWanted[index])),
    ];
  }

  /** `gradient` and `hessian` are the totals of these rows. */
  fill(
    slot: number,
    rows: Rows,
    start: number,
    end: number,
    derivatives: Float64Array,
    gradient: number,
    hessian: number,
  ): void {
    const { allCodes, binCount, offsets, packing } = this;
    const sums = (this.slots[slot] ??= new Float64Array(2 * (binCount + allCodes.length))).fill(0);
    addCoded(sums, this.coded, rows, start, end, derivatives);
    if (allCodes.length)
      addEntries(sums, this.ofCodes, allCodes, 0, allCodes.length, sums.subarray(2 * binCount));
    if (packing.sparse.length) {
      this.ofRows ??= this.listEntries([
        { members: packing.sparse, examples: allRows(derivatives.length / 2) },
      ]);
      addEntries(sums, this.ofRows, rows, start, end, derivatives);
    }
    for (const index of this.skipping) {
      let restGradient = gradient, restHessian = hessian; // prettier-ignore
      for (let place = offsets[index]; place < offsets[index + 1]; place += 2) {
        restGradient -= sums[place];
        restHessian -= sums[place + 1];
      }
      const commonest = offsets[index] + 2 * this.columns[index].commonest;
      sums[commonest] = restGradient;
      sums[commonest + 1] = restHessian;
    }
  }

  /** Turns a parent's histogram into that of its larger child, given the smaller's in the next slot. */
  subtractNext(slot: number): void {
    const sums = this.slots[slot];
    const smaller = this.slots[slot + 1];
    for (let place = 0, end = 2 * this.binCount; place < end; place++) sums[place] -= smaller[place];
  }

  /** One item for each example row of each group, adding to those of the group's columns where it is uncommon. */
  private listEntries(groups: { members: number[]; examples: ArrayLike<number> }[]): Entries {
    const starts = new Int32Array(groups.reduce((total, { examples }) => total + examples.length, 1));
    const eachColumn = (
      visit: (column: BinnedColumn, offset: number, examples: ArrayLike<number>, first: number) => void,
    ): void => {
      let first = 0;
      for (const { members, examples } of groups) {
        for (const index of members) visit(this.columns[index], this.offsets[index], examples, first);
        first += examples.length;
      }
    };
    eachColumn(({ bins, commonest }, _, examples, first) => {
      for (let i = 0; i < examples.length; i++)
        starts[first + i + 1] += Number(bins[examples[i]] !== commonest);
    });
    for (let item = 1; item < starts.length; item++) starts[item] += starts[item - 1];
    const [places, next] = [new Int32Array(starts.at(-1)!), starts.slice()];
    eachColumn(({ bins, commonest }, offset, examples, first) => {
      for (let i = 0; i < examples.length; i++) {
        const bin = bins[examples[i]];
        if (bin !== commonest) places[next[first + i]++] = offset + 2 * bin;
      }
    });
    return { starts, places };
  }
}
