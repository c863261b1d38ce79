import type { Table } from '../read/table';
import { valueAt, withChanges, type Path } from '../recipe/paths';
import type { Draft } from '../recipe/schema';
import { pathsOf, type SetAside } from '../recipe/set-aside';
import { writtenIn } from '../recipe/written';
import { termId, type TableDraft, type TermDraft } from '../roster/settings';
import { inKeyOrder } from '../text/format';
import type { Inputs } from './inputs';
import { readinessOf } from './readiness';
import { readRoster, rosterRequest } from './roster-request';

/** A member's place in a list is not the same once others have been set aside, so the list is taken whole. */
const wholeList = (path: Path): Path => (typeof path.at(-1) === 'number' ? path.slice(0, -1) : path);

const isSameTable = (given: TableDraft, table: TableDraft): boolean =>
  given.file === table.file && (given.sheet ?? table.sheet) === table.sheet;

function termAsStudied(term: TermDraft, position: number, studied: Draft, setAside: SetAside[]): TermDraft {
  const own = studied.terms.find(({ id }) => id === termId(term, position));
  if (!own) return term;
  const places = setAside
    .filter(({ path }) => path[0] === 'terms' && path[1] === position)
    .map(({ path }) => path[3]);
  const waiting = term.tables.filter((_, place) => places.includes(place));
  const open = own.tables.map((table) => ({
    ...table,
    ...waiting.find((given) => isSameTable(given, table)),
  }));
  const gone = waiting.filter((given) => !own.tables.some((table) => isSameTable(given, table)));
  return { ...own, tables: [...open, ...gone] };
}

/**
 * A project holds both what its user chose and the recipe that this came to. The choices are used where they still
 * give that recipe, so that proposals go on following the files. Where this release would propose otherwise, the
 * recipe is used, with the choices that were set aside.
 */
export function draftAsStudied(inputs: Inputs, studied: Draft, tables: Table[]): Draft {
  const { status, recipe, setAside } = readinessOf(inputs, readRoster(tables, rosterRequest(inputs)));
  const textOf = (draft: Draft): string => JSON.stringify(draft, inKeyOrder);
  if (status === 'ready' && textOf(writtenIn(recipe!)) === textOf(studied)) return inputs.draft;
  const others = setAside.filter(({ path }) => path[0] !== 'terms');
  const waiting = others.flatMap(pathsOf).map(wholeList);
  return withChanges(
    {
      ...studied,
      terms: inputs.draft.terms.map((term, position) => termAsStudied(term, position, studied, setAside)),
      columns: { ...inputs.draft.columns, ...studied.columns },
    },
    waiting.map((path) => [path, valueAt(inputs.draft, path)]),
  );
}
