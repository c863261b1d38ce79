import type { Table } from '../read/table';
import type { Draft } from '../recipe/schema';
import { writtenIn } from '../recipe/written';
import { inKeyOrder } from '../text/format';
import type { Inputs } from './inputs';
import { readinessOf } from './readiness';
import { readRoster, rosterRequest } from './roster-request';

/**
 * A project holds both what its user chose and the recipe that this came to. The choices are used where they still
 * give that recipe, so that proposals go on following the files. Where this release would propose otherwise, the
 * recipe is used, with the choices that were set aside.
 */
export function draftAsStudied(inputs: Inputs, studied: Draft, tables: Table[]): Draft {
  const { status, recipe, setAside } = readinessOf(inputs, readRoster(tables, rosterRequest(inputs)));
  const textOf = (draft: Draft): string => JSON.stringify(draft, inKeyOrder);
  if (status === 'ready' && textOf(writtenIn(recipe!)) === textOf(studied)) return inputs.draft;
  const waiting = setAside.map(({ path: [key] }) => [key, inputs.draft[key as keyof Draft]]);
  return {
    ...studied,
    ...Object.fromEntries(waiting),
    columns: { ...studied.columns, ...goneColumns(inputs.draft, studied) },
  };
}

const goneColumns = (draft: Draft, studied: Draft): Draft['columns'] =>
  Object.fromEntries(
    Object.entries(draft.columns ?? {}).filter(([name]) => !Object.hasOwn(studied.columns ?? {}, name)),
  );
