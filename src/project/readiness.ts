import { obstacleOf, type Choice, type Question } from '../describe/question';
import { completeRecipe } from '../recipe/complete';
import type { Recipe } from '../recipe/recipe';
import type { SetAside } from '../recipe/set-aside';
import type { Roster } from '../roster/roster';
import { withoutRepeats } from '../text/format';
import { message } from '../text/message';
import type { Inputs } from './inputs';
import { draftInForce, type ReadRoster } from './roster-request';
import { checkTestable } from './testable';

/** Whether the inputs can be studied and, if not, what stands in the way. Both hosts go by it. */
export interface Readiness {
  status: 'ready' | 'asks' | 'refused';
  /** With a question open, it goes by the likeliest answer. */
  recipe?: Recipe;
  /** Those that hold up the study, in the order in which they are asked. */
  questions: Question[];
  /** Those that the study does not wait for. */
  checks: Question[];
  setAside: SetAside[];
  /** Why it is refused, with any changes that would get past that. */
  obstacle?: Question;
}

const MOST_SLIPS_NAMED = 3;

/** Next year's exports have other names and dates, and the same columns. */
function forOpenFiles({ files, draft }: Inputs): Choice[] {
  const tables = files.flatMap((open) => open.tables.map((file) => ({ file })));
  if (!tables.length) return [];
  const terms = [{ name: draft.terms[0].name, tables }];
  return [{ label: message('mend.forOpenFiles'), changes: [[['terms'], terms]], acceptsRecipe: true }];
}

/** What a recipe file names in vain is an error, until the user says to go on without it. */
function slipsIn(inputs: Inputs, file: string, setAside: SetAside[]): Question {
  const items = withoutRepeats(setAside.map(({ cause }) => cause)).slice(0, MOST_SLIPS_NAMED);
  return {
    kind: 'mend',
    text: message('project.slips', { file, causes: { items, joiner: 'sentences' } }),
    choices: [
      ...(setAside.some(({ setting }) => setting === 'file') ? forOpenFiles(inputs) : []),
      { label: message('mend.setAside'), changes: [], acceptsRecipe: true },
    ],
    holdsUp: true,
  };
}

function obstacleToTesting(roster: Roster, recipe: Recipe): Question | undefined {
  try {
    checkTestable(roster, recipe);
  } catch (cause) {
    return obstacleOf(cause);
  }
}

export function readinessOf(inputs: Inputs, read: ReadRoster): Readiness {
  const { settings, roster } = read;
  const completed =
    settings && roster && completeRecipe(draftInForce(inputs), settings, roster, !!inputs.model);
  const questions = read.questions.filter(({ holdsUp }) => holdsUp);
  // With a question open, the stages and columns may yet change.
  const setAside = [...read.setAside, ...(questions.length ? [] : (completed?.setAside ?? []))];
  const found = {
    recipe: completed?.recipe,
    questions,
    checks: read.questions.filter(({ holdsUp }) => !holdsUp),
    setAside,
  };
  if (inputs.recipeFile && setAside.length)
    return {
      ...found,
      status: 'refused',
      questions: [],
      setAside: [],
      obstacle: slipsIn(inputs, inputs.recipeFile, setAside),
    };
  // An obstacle met after a question may rest on the answer that was assumed.
  if (questions.length) return { ...found, status: 'asks' };
  const obstacle = read.obstacle ?? (inputs.model ? undefined : obstacleToTesting(roster!, found.recipe!));
  return obstacle ? { ...found, status: 'refused', obstacle } : { ...found, status: 'ready' };
}
