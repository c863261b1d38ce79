import type { Change, Path } from '../recipe/paths';
import type { Match } from '../roster/person';
import type { Message, Text } from '../text/message';
import { Problem, reasonOf } from '../text/problem';
import type { Glance } from './glance';

/** More choices than this cannot be weighed at a glance. */
export const MOST_CHOICES = 12;

/** An answer. It changes the recipe or, where it is about a named student, what is decided by hand. */
export interface Choice {
  label: Text;
  changes: Change[];
  /** The column that it would choose. */
  glance?: Glance;
  /** A detail that the user may give with it. */
  entry?: Entry;
  match?: Match;
  /** Why it stands apart, above answers of another kind, wherever it is in their order. */
  apart?: Message;
  /** Tables whose files are closed, once the changes leave no term that names them. */
  closes?: string[];
  /** Goes on with a recipe file although it names things that the files lack. */
  acceptsRecipe?: true;
}

/** A box for an answer that is not listed. What is typed goes at each of `paths`, after `changes`. */
export interface Entry {
  type: 'date' | 'number' | 'stage' | 'count';
  label: Message;
  paths: Path[];
  changes: Change[];
  /** What the box holds at first. */
  value?: number;
}

/** Like things that are proposed for one reason, each of which can be answered otherwise. */
export interface ItemGroup {
  reason: Message;
  items: { label: Text; glance?: Glance; notes?: Message[]; options: Choice[]; chosen: number }[];
}

export interface Question {
  kind:
    | 'sheet'
    | 'rows'
    | 'time'
    | 'furtherList'
    | 'datedColumns'
    | 'attendance'
    | 'dateOrder'
    | 'start'
    | 'reach'
    | 'finished'
    | 'ended'
    | 'nextTerm'
    | 'leftOut'
    | 'unevenRecords'
    | 'outcome'
    | 'atRisk'
    | 'passMark'
    | 'courseResults'
    | 'finishing'
    | 'leaving'
    | 'columns'
    | 'marks'
    | 'cohortOrder'
    | 'stages'
    | 'outreach'
    | 'match'
    | 'sameName'
    | 'scale'
    | 'mend';
  text: Message;
  /** What the files show that bears on the answer. */
  evidence?: Message[];
  /** The column that is asked about. */
  glance?: Glance;
  /** The likeliest first. */
  choices: Choice[];
  entries?: Entry[];
  /** The answer item by item: `changes`, then those of each item's option. As it first stands, it is the first choice. */
  form?: { changes: Change[]; groups: ItemGroup[] };
  /** The form as it first stands, for a host that cannot show it. */
  summary?: Message[];
  /** Whether the study must wait for the answer. Until then, the reading goes by the first choice. */
  holdsUp: boolean;
}

export const changesByEntry = ({ changes, paths }: Entry, value: string | number): Change[] => [
  ...changes,
  ...paths.map((path): Change => [path, value]),
];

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
