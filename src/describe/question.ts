import type { Change, Path } from '../recipe/paths';
import type { Match } from '../roster/person';
import type { Message, Text } from '../text/message';
import { Problem, reasonOf } from '../text/problem';

/** An answer. It changes the recipe or, where it is about a named student, what is decided by hand. */
export interface Choice {
  label: Text;
  changes: Change[];
  match?: Match;
  /** Goes on with a recipe file although it names things that the files lack. */
  acceptsRecipe?: true;
}

/** A box for an answer that is not listed. What is typed goes at `path`, after `changes`. */
export interface Entry {
  type: 'date' | 'number';
  label: Message;
  path: Path;
  changes: Change[];
}

export interface Question {
  kind: 'dateOrder' | 'start' | 'outcome' | 'atRisk' | 'passMark' | 'stages' | 'match' | 'sameName' | 'mend';
  text: Message;
  /** The likeliest first. */
  choices: Choice[];
  entry?: Entry;
  /** Whether the study must wait for the answer. Until then, the reading goes by the first choice. */
  holdsUp: boolean;
}

/** A problem, with the changes that would get past it. */
export class Obstacle extends Problem {
  constructor(
    reason: Problem['reason'],
    readonly mends: Choice[],
  ) {
    super(reason);
  }
}

/** Anything thrown, as what stops the study. */
export const obstacleOf = (cause: unknown): Question => ({
  kind: 'mend',
  text: reasonOf(cause),
  choices: cause instanceof Obstacle ? cause.mends : [],
  holdsUp: true,
});

/** Does some work, and adds ways out to any problem that it meets. */
export function withMends<Result>(mends: Choice[], work: () => Result): Result {
  try {
    return work();
  } catch (cause) {
    if (!(cause instanceof Problem)) throw cause;
    throw new Obstacle(cause.reason, [...(cause instanceof Obstacle ? cause.mends : []), ...mends]);
  }
}
