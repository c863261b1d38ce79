import { isPresent } from '../../roster/as-of';
import { named } from '../../roster/columns';
import type { Stage, Variable } from '../../roster/roster';
import { stageName } from '../../roster/stage';
import type { Writing } from '../../roster/writing';
import type { Study } from '../../study/study';
import { message, quotedList, type Message } from '../../text/message';

const MOST_NAMED = 5;
const OBSTACLES = {
  inNoFile: 'formula.inNoFile',
  converted: 'formula.converted',
  cohortInNoFile: 'formula.cohortInNoFile',
  irregular: 'formula.irregular',
} as const;

/** The columns that a variable is read from. */
function columnsBehind(study: Study, name: string): string[] {
  const derivation = named(study.recipe.derived ?? [], name);
  if (derivation) return derivation.of.flatMap((part) => columnsBehind(study, part));
  return [named(study.roster.variables, name)!.name];
}

export function writingsBehind(study: Study, variables: string[]): Writing[] {
  const columns = variables.flatMap((name) => columnsBehind(study, name));
  return study.roster.writings.filter(({ column }) => columns.includes(column));
}

/** Whether the page takes some cell for a blank, because it came after the stage. */
const hasLaterCells = ({ roster }: Study, stage: Stage, { knownDay, values }: Variable): boolean =>
  !!knownDay?.some(
    (day, row) => day >= stage.endDay && !Number.isNaN(values[row]) && isPresent(roster, stage, row),
  );

/** Why no formula on these variables could give the page's results from the user's file, if none could. */
export function whyUnwritable(study: Study, stage: Stage, variables: string[]): Message | undefined {
  const writings = writingsBehind(study, variables);
  const obstacle = writings.find((each) => each.obstacle)?.obstacle;
  if (obstacle) {
    const names = writings.filter((each) => each.obstacle === obstacle).map(({ column }) => column);
    return message(OBSTACLES[obstacle], { columns: quotedList(names, MOST_NAMED) });
  }
  const later = variables.filter((name) => hasLaterCells(study, stage, named(study.roster.variables, name)!));
  if (!later.length) return undefined;
  return message('formula.laterCells', { columns: quotedList(later, MOST_NAMED), stage: stageName(stage) });
}

/** Two levels of which a spreadsheet makes one number, as of "01" and "1". */
export function whyNotInSheet(writings: Writing[]): Message | undefined {
  for (const { column, exceptions } of writings.filter(({ kind }) => kind === 'category')) {
    const numbers = exceptions.filter(([text]) => text && Number.isFinite(Number(text)));
    const levelOf = new Map(numbers.map(([text, level]) => [Number(text), level]));
    if (numbers.some(([text, level]) => !Object.is(levelOf.get(Number(text)), level)))
      return message('formula.mergedLevels', { column });
  }
  return undefined;
}
