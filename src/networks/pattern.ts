import { arcsOf, mayAdd, requiredDag, type Arc, type Dag, type Rules } from './network';

/** A graph in which `links[a][b]` allows a → b. An edge with no direction allows both. */
export class Pattern {
  readonly links: boolean[][];
  private readonly all: number[];

  constructor(count: number, edges: Arc[], { allows, required }: Rules) {
    this.all = [...Array(count).keys()];
    this.links = this.all.map(() => this.all.map(() => false));
    for (const [a, b] of edges) this.links[a][b] = this.links[b][a] = true;
    for (const [a, b] of [
      ...required,
      ...edges.flatMap(([a, b]): Arc[] => (!allows(b, a) ? [[a, b]] : !allows(a, b) ? [[b, a]] : [])),
    ])
      this.direct(a, b);
  }

  areAdjacent = (a: number, b: number): boolean => this.links[a][b] || this.links[b][a];
  isOpen = (a: number, b: number): boolean => this.links[a][b] && this.links[b][a];
  points = (a: number, b: number): boolean => this.links[a][b] && !this.links[b][a];

  /** An edge that already has a direction keeps it. */
  direct(a: number, b: number): void {
    if (this.isOpen(a, b)) this.links[b][a] = false;
  }

  /** Directs a → c ← b wherever a and b are not adjacent and `collide` says so. */
  directColliders(collide: (a: number, c: number, b: number) => boolean): void {
    for (const c of this.all) {
      const around = this.all.filter((each) => this.areAdjacent(each, c));
      for (const a of around) {
        for (const b of around.filter(
          (each) => each > a && !this.areAdjacent(a, each) && collide(a, c, each),
        )) {
          if (!this.links[a][c] || !this.links[b][c]) continue;
          this.direct(a, c);
          this.direct(b, c);
        }
      }
    }
  }

  /** Meek's rules (1995): directs what would otherwise make a cycle or a new collider. */
  propagate(): void {
    const { all, points, isOpen, areAdjacent } = this;
    const isForced = (a: number, b: number): boolean =>
      all.some(
        (c) =>
          (points(c, a) && !areAdjacent(c, b)) ||
          (points(a, c) && points(c, b)) ||
          (isOpen(a, c) &&
            points(c, b) &&
            all.some((d) => d !== c && isOpen(a, d) && points(d, b) && !areAdjacent(c, d))),
      );
    for (
      let forced = this.edges(isOpen).find(([a, b]) => isForced(a, b));
      forced;
      forced = this.edges(isOpen).find(([a, b]) => isForced(a, b))
    )
      this.direct(...forced);
  }

  edges(holds: (a: number, b: number) => boolean): Arc[] {
    return this.all.flatMap((a) => this.all.filter((b) => holds(a, b)).map((b): Arc => [a, b]));
  }

  /** One graph with these edges. Where noisy tests have left none that fits, an edge is turned, or else dropped. */
  toDag(rules: Rules): Dag {
    for (this.propagate(); this.edges(this.isOpen).length; this.propagate())
      this.direct(...this.edges(this.isOpen)[0]);
    const parents = requiredDag(this.all.length, rules);
    for (const [a, b] of this.edges(this.points)) {
      if (mayAdd(parents, a, b, rules)) parents[b].push(a);
      else if (mayAdd(parents, b, a, rules)) parents[a].push(b);
    }
    return parents;
  }
}

/** The arcs of a graph whose direction neither the data nor the rules settle. */
export function undirectedArcs(parents: Dag, rules: Rules): Arc[] {
  const pattern = new Pattern(parents.length, arcsOf(parents), rules);
  pattern.directColliders((a, c, b) => parents[c].includes(a) && parents[c].includes(b));
  pattern.propagate();
  return arcsOf(parents).filter(([a, b]) => pattern.isOpen(a, b));
}
