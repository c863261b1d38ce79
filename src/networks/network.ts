export const MISSING = 255;

/** Students' levels, a column for each variable. */
export interface Discrete {
  size: number;
  columns: Uint8Array[];
  levelCounts: number[];
}

/** Each variable's parents. */
export type Dag = number[][];

/** Table `v` holds P(v | parents): a run of v's levels for each combination, the last parent changing fastest. */
export interface Network {
  parents: Dag;
  levelCounts: number[];
  tables: Float64Array[];
}

export type Arc = [from: number, to: number];

export const arcsOf = (parents: Dag): Arc[] =>
  parents.flatMap((own, to) => own.map((from): Arc => [from, to]));

export const combinations = (levelCounts: number[], variables: number[]): number =>
  variables.reduce((count, each) => count * levelCounts[each], 1);

/** The variables and everything that leads to them. */
export function ancestors(parents: Dag, of: number[]): Set<number> {
  const found = new Set(of);
  for (const variable of found) for (const parent of parents[variable]) found.add(parent);
  return found;
}

/** What a search may and must do. */
export interface Rules {
  mostParents: number;
  allows(from: number, to: number): boolean;
  required: Arc[];
}

export function mayAdd(parents: Dag, from: number, to: number, { mostParents, allows }: Rules): boolean {
  return (
    parents[to].length < mostParents &&
    !parents[to].includes(from) &&
    allows(from, to) &&
    !ancestors(parents, [from]).has(to)
  );
}

export const requiredDag = (count: number, { required }: Rules): Dag =>
  Array.from({ length: count }, (_, to) => required.filter((arc) => arc[1] === to).map(([from]) => from));

export function markovBlanket(parents: Dag, variable: number): number[] {
  const families = parents.flatMap((own, child) => (own.includes(variable) ? [child, ...own] : []));
  return [...new Set([...parents[variable], ...families])].filter((each) => each !== variable);
}
