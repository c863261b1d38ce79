import type { Game } from '../explain/shap';
import type { EncodedColumn } from '../features/encode';

export interface Players {
  /** Each source's first column, which is the one that a person would call its value. They are the first players. */
  leading: EncodedColumn[];
  /** The columns that say whether a value is blank, each with its own player and its source's. */
  blanks: { column: number; player: number; owner: number }[];
  game: Game;
}

/**
 * Who shares a prediction. Being blank plays apart from the value: where leavers have no mark, having any mark is
 * good news, and added to a low mark's part it would make that mark read as a strength.
 */
export function playersOf(columns: EncodedColumn[]): Players {
  const leading = [
    ...new Map(columns.toReversed().map((column) => [column.source.name, column])).values(),
  ].reverse();
  const places = new Map(leading.map(({ source }, player) => [source.name, player]));
  const blanks: Players['blanks'] = [];
  const blankShares = new Map<string, number>();
  const playerOf = columns.map((column, j) => {
    const owner = places.get(column.source.name)!;
    // A column that is either ticked or blank has no value but that.
    if (column.kind !== 'blank' || column === leading[owner]) return owner;
    const player = leading.length + blanks.length;
    blanks.push({ column: j, player, owner });
    blankShares.set(column.feature, column.mean);
    return player;
  });
  // A level is set against the students who have one, as a number already is.
  const means = columns.map(({ kind, feature, mean }) =>
    kind === 'level' || kind === 'other' ? mean / (1 - (blankShares.get(feature) ?? 0)) : mean,
  );
  return { leading, blanks, game: { playerOf, players: leading.length + blanks.length, means } };
}
