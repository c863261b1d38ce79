import type { Outcome } from '../../numeric/outcome';
import { pick, type Rows } from '../../numeric/rows';
import type { Values } from '../../roster/roster';
import { tidy } from '../../text/spelling';
import { explainedAlone, isGradeOfMark, leakSign, type LeakSign } from '../../variables/leaks';
import { followsOutcome } from '../../variables/near-perfect';
import type { VariableSettings } from '../../variables/settings';
import { FoldMemory } from '../fold-memory';
import type { Feature, Frame } from '../frame';
import { withoutFeatures } from '../preparation';
import { itemKey, withoutItems } from '../without-items';
import { leakingItems } from './items';
import { leakingPair, type PairSign } from './pairs';
import { leakScreen } from './screen';
import { nearlyPerfectFrom } from './small-model';

/** Columns that give the outcome away together, or one column, or one item in a table of marks. */
export interface Leak {
  sign: LeakSign | PairSign | 'grade' | 'together' | 'beside' | 'item';
  names: string[];
}

/** By the name of each column that is left out, or the `itemKey` of each item. */
export type Leaks = Map<string, Leak>;

/** Searches for a pair, or for a model, each made without what the last one found. */
const MOST_ROUNDS = 8;
/** The share of the outcome's variance. What is truly known at the start seldom explains this much alone. */
const TELLS_MUCH = 0.2;

/** The search for leaks among the student tables' columns. What it finds takes no part in what it looks for next. */
class Search {
  readonly found: Leak[] = [];
  private readonly suspects: Set<Feature>;

  constructor(
    private left: Feature[],
    private readonly rows: Rows,
    private readonly outcome: Outcome,
    private readonly isVouched: (name: string) => boolean,
    private readonly memory: FoldMemory,
  ) {
    this.suspects = new Set(left.filter((feature) => this.isWorthALook(feature)));
  }

  private isWorthALook(feature: Feature): boolean {
    const { memory, rows, outcome } = this;
    const screen = memory.recall('screen', [], () => leakScreen(rows, outcome));
    return memory.recall('worth a look', [feature], () => screen(feature));
  }

  /** A column that the user vouches for stays, and so may yet leak with another. */
  private add(leak: Leak): void {
    const doubted = leak.names.filter((name) => !this.isVouched(name));
    const gone = doubted.length ? doubted : leak.names;
    this.left = this.left.filter(({ name }) => !gone.includes(name));
    this.found.push(leak);
  }

  private own({ levels, values }: Feature): Values {
    return { levels, values: pick(values, this.rows) };
  }

  private signOf(feature: Feature): Leak['sign'] | undefined {
    const own = this.own(feature);
    const sign = leakSign(own, this.outcome);
    return sign ?? (feature.isFromStart && isGradeOfMark(own, this.outcome) ? 'grade' : undefined);
  }

  singles(): void {
    for (const feature of this.suspects) {
      const sign = this.memory.recall('sign', [feature], () => this.signOf(feature));
      if (sign) this.add({ sign, names: [feature.name] });
    }
  }

  /** Where courses mark on different scales, only the place in class shows that a column follows the outcome. */
  places(places: Feature[]): void {
    const doubted = places.filter(({ source }) => this.left.some(({ name }) => name === source.placeOf));
    for (const place of doubted)
      if (this.isWorthALook(place) && followsOutcome(this.own(place).values, this.outcome))
        this.add({ sign: 'values', names: [place.source.placeOf!] });
  }

  pairs(): void {
    for (let round = 0; round < MOST_ROUNDS; round++) {
      const pair = this.memory.recall('pair', this.left, () =>
        leakingPair(this.left, this.rows, this.outcome),
      );
      if (!pair) return;
      this.add(pair);
    }
  }

  models(): void {
    for (let round = 0; round < MOST_ROUNDS; round++) {
      const early = this.left.filter(({ isFromStart }) => isFromStart);
      const names = this.memory.recall('model', early, () =>
        nearlyPerfectFrom(early, this.rows, this.outcome),
      );
      if (!names.length) return;
      this.add({ sign: 'together', names });
      // Columns from the end of a record come in families, of which the fewest that are needed are only a part.
      const beside = early
        .filter((feature) => this.suspects.has(feature) && !names.includes(feature.name))
        .filter((feature) => explainedAlone(this.own(feature), this.outcome) >= TELLS_MUCH);
      if (beside.length) this.add({ sign: 'beside', names: beside.map(({ name }) => name) });
    }
  }
}

/** What gives the outcome away on these rows, but for what the user vouches for. The outcome is parallel to the rows. */
export function leaksIn(
  frame: Frame,
  rows: Rows,
  outcome: Outcome,
  { knownInTime }: VariableSettings,
  memory = new FoldMemory(),
): Leaks {
  const vouched = new Set(knownInTime);
  const columns = frame.features.filter(({ source }) => source.isColumn);
  const search = new Search(columns, rows, outcome, (name) => vouched.has(name), memory);
  search.singles();
  search.places(frame.places ?? []);
  search.pairs();
  search.models();
  const items = frame.work ? leakingItems(frame.work.marks, rows, outcome) : [];
  const leaks: Leaks = new Map();
  for (const leak of search.found)
    for (const name of leak.names) if (!vouched.has(name)) leaks.set(name, leak);
  for (const name of items)
    if (!knownInTime?.map(tidy).includes(name)) leaks.set(itemKey(name), { sign: 'item', names: [name] });
  return leaks;
}

/** The frame with no trace of some leaks. */
export const withoutLeaks = (frame: Frame, leaks: Leaks): Frame =>
  withoutFeatures(withoutItems(frame, [...leaks.keys()]), ({ name }) => leaks.has(name));
