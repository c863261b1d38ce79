import { hashText } from '../numeric/random';
import { ancestors, arcsOf, requiredDag, type Arc, type Dag, type Rules } from './network';
import type { Scorer } from './scores';

const LEAST_GAIN = 1e-7;
/** Moves that find nothing better before the tabu search stops. bnlearn stops after ten. */
const PATIENCE = 40;
const MOST_MOVES = 10_000;

interface Move {
  gain: number;
  /** The arcs to toggle: one to add or drop, or two to reverse. */
  toggles: Arc[];
}

/** A graph, with what adding or dropping each arc would gain. A move rescores only the variables that it touches. */
class Climber {
  parents: Dag;
  hash = 0;
  private readonly gains: Float64Array[];
  private readonly marks: Int32Array[];
  private readonly isFixed: Uint8Array[];

  constructor(
    private readonly scorer: Scorer,
    private readonly rules: Rules,
  ) {
    const count = scorer.counter.data.columns.length;
    this.parents = requiredDag(count, rules);
    this.gains = this.parents.map(() => new Float64Array(count));
    this.marks = this.parents.map((_, to) =>
      Int32Array.from(this.parents, (_, from) => hashText(`${from}>${to}`)),
    );
    this.isFixed = this.parents.map((own, to) =>
      Uint8Array.from(this.parents, (_, from) =>
        Number(from === to || own.includes(from) || !rules.allows(from, to)),
      ),
    );
    this.parents.forEach((_, to) => this.rescore(to));
  }

  private rescore(to: number): void {
    const { scorer } = this;
    const [own, gains] = [this.parents[to], this.gains[to].fill(-Infinity)];
    const now = scorer.family(to, own);
    for (let from = 0; from < gains.length && own.length < this.rules.mostParents; from++) {
      if (!this.isFixed[to][from] && !own.includes(from)) gains[from] = scorer.family(to, own, from) - now;
    }
    for (const from of own)
      if (!this.isFixed[to][from])
        gains[from] =
          scorer.family(
            to,
            own.filter((each) => each !== from),
          ) - now;
  }

  toggle(arcs: Arc[]): void {
    for (const [from, to] of arcs) {
      const own = this.parents[to];
      this.parents = this.parents.with(
        to,
        own.includes(from) ? own.filter((each) => each !== from) : [...own, from],
      );
      this.hash ^= this.marks[to][from];
      this.rescore(to);
    }
  }

  /** The best move that makes no cycle, and leads to no graph among those seen. */
  bestMove(least: number, seen?: Set<number>): Move | undefined {
    const { parents, gains, marks, hash } = this;
    let best: Move | undefined;
    for (let from = 0; from < parents.length; from++) {
      for (let to = 0; to < parents.length; to++) {
        const gain = gains[to][from];
        const isThere = parents[to].includes(from);
        if (
          gain > least &&
          !seen?.has(hash ^ marks[to][from]) &&
          (isThere || !ancestors(parents, [from]).has(to))
        ) {
          best = { gain, toggles: [[from, to]] };
          least = gain + LEAST_GAIN;
        }
        const both = gain + gains[from][to];
        if (
          isThere &&
          both > least &&
          !seen?.has(hash ^ marks[to][from] ^ marks[from][to]) &&
          !ancestors(
            parents,
            parents[to].filter((each) => each !== from),
          ).has(from)
        ) {
          best = {
            gain: both,
            toggles: [
              [from, to],
              [to, from],
            ],
          };
          least = both + LEAST_GAIN;
        }
      }
    }
    return best;
  }

  /** Reverses an arc whose direction the data cannot tell, if that opens a better move (Chickering 1995). */
  sidestep(): boolean {
    for (const [from, to] of arcsOf(this.parents)) {
      const [above, below] = [this.parents[from], this.parents[to]];
      const change = this.gains[to][from] + this.gains[from][to];
      if (
        below.length !== above.length + 1 ||
        !above.every((each) => below.includes(each)) ||
        !(change > -LEAST_GAIN)
      )
        continue;
      const turn: Arc[] = [
        [from, to],
        [to, from],
      ];
      this.toggle(turn);
      if (this.bestMove(2 * LEAST_GAIN)) return true;
      this.toggle(turn);
    }
    return false;
  }

  climb(): void {
    for (let moves = 0; moves < MOST_MOVES; moves++) {
      const move = this.bestMove(LEAST_GAIN);
      if (move) this.toggle(move.toggles);
      else if (!this.sidestep()) return;
    }
  }
}

export function hillClimb(scorer: Scorer, rules: Rules): Dag {
  const climber = new Climber(scorer, rules);
  climber.climb();
  return climber.parents;
}

/** From the top of the hill, takes the best move to a graph not yet seen, even downhill, and keeps the best graph. */
export function tabuSearch(scorer: Scorer, rules: Rules): Dag {
  const climber = new Climber(scorer, rules);
  climber.climb();
  const seen = new Set([climber.hash]);
  let best = climber.parents;
  for (let lead = 0, idle = 0; idle < PATIENCE && seen.size < MOST_MOVES; idle++) {
    const move = climber.bestMove(-Infinity, seen);
    if (!move) break;
    climber.toggle(move.toggles);
    if ((lead += move.gain) > LEAST_GAIN) {
      climber.climb();
      [best, lead, idle] = [climber.parents, 0, 0];
    }
    seen.add(climber.hash);
  }
  return best;
}
