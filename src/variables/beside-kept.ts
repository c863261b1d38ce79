import { Design } from '../numeric/design';
import type { Matrix } from '../numeric/matrix';
import { Curvature } from '../numeric/curvature';
import { ones, pick } from '../numeric/rows';
import { fitScaling } from '../numeric/scaling';
import { eachBesideTheRest, Span, type Remainder } from './span';

/** The standardised columns, all together and for each variable. */
export interface Designs {
  whole: Design;
  variables: { columns: number[]; design: Design }[];
}

export function designsOf({ rowCount, columns }: Matrix, variables: number[][]): Designs {
  const designOf = (some: Float64Array[]): Design =>
    new Design({ rowCount, columns: some }, fitScaling(some, ones(rowCount), 'all'));
  return {
    whole: designOf(columns),
    variables: variables.map((own) => ({ columns: own, design: designOf(own.map((j) => columns[j])) })),
  };
}

/** What each variable holds, under some weights, that the kept variables other than itself do not. */
export class BesideKept {
  private readonly curvature: Curvature;
  private readonly ofVariables: Curvature[];
  private readonly squares: Float64Array;
  private span?: Span;

  constructor(
    private readonly designs: Designs,
    weights: Float64Array,
  ) {
    this.curvature = new Curvature(designs.whole, weights);
    this.ofVariables = designs.variables.map(({ design }) => new Curvature(design, weights));
    this.squares = new Float64Array(designs.whole.columnCount);
    designs.variables.forEach(({ columns }, variable) =>
      columns.forEach((j, k) => (this.squares[j] = this.ofVariables[variable].matrix()[k][k])),
    );
  }

  /** For variables that are not kept. While the kept ones only grow, each call adds to the work of the last. */
  ofOthers(kept: number[], others: number[]): Remainder[] {
    if (!others.length) return [];
    const columns = new Set(this.columnsOf(kept));
    if (!this.span || [...this.span.columns].some((j) => !columns.has(j)))
      this.span = new Span((j) => this.curvature.row(j), this.squares);
    const span = this.span.add([...columns]);
    return others.map((variable) =>
      span.remainderOf(
        this.designs.variables[variable].columns,
        this.ofVariables[variable].matrix().map((row) => row.slice()),
      ),
    );
  }

  ofKept(kept: number[]): Remainder[] {
    const columns = Int32Array.from(this.columnsOf(kept));
    return eachBesideTheRest(
      {
        products: Array.from(columns, (j) => pick(this.curvature.row(j), columns)),
        squares: pick(this.squares, columns),
      },
      kept.map((variable) => this.designs.variables[variable].columns.length),
    );
  }

  private columnsOf(variables: number[]): number[] {
    return variables.flatMap((variable) => this.designs.variables[variable].columns);
  }
}
