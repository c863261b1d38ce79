import type { Fact } from '../explain/fact';
import type { Stage } from '../roster/roster';
import type { Explanation } from '../score/explain';
import type { Pull } from '../score/facts/finding';
import { profileStudent, type Profile } from '../score/profile';
import { explainListed } from './explain';
import { runBehind } from './risks';
import type { Shortlist } from './shortlist';

/** A student's smaller contributions decide nothing. */
const MOST_PULLS = 30;
/** SHAP takes time, so of a long list it explains only those listed and the first of the rest. */
const MOST_EXPLAINED = 2000;
const STUDENTS_IN_JOB = 5000;

/** The stage that a student's place on the list goes by. */
export function stageOfRow({ listing, stage }: Shortlist, row: number): Stage {
  return (listing && runBehind(listing, row)?.spec.stage) ?? stage;
}

/** A place in class counts with what it is a place on. */
function pullsOf({ reasons }: Explanation): Pull[] {
  const sizes = new Map<string, number>();
  for (const { source, contribution, isConcern } of reasons) {
    const name = source.placeOf ?? source.name;
    sizes.set(name, (sizes.get(name) ?? 0) + (isConcern ? 1 : -1) * Math.abs(contribution));
  }
  return [...sizes];
}

async function pullsByRow(
  list: Shortlist,
  asked: number[],
  signal?: AbortSignal,
): Promise<Map<number, Pull[]>> {
  const { study, listing, flagged } = list;
  const rows = asked.filter((row, i) => i < MOST_EXPLAINED || flagged[row]);
  if (!listing || !rows.length) return new Map();
  const key = ['pulls', listing.runs.map(({ spec }) => spec), listing.settings.isAtOwnStages, rows];
  const found = await study.cache.shared(key, signal, async (wanted) => {
    const explained = await explainListed(study, listing, rows, MOST_PULLS, wanted);
    return explained.map((each) => [each.row, pullsOf(each)] as const);
  });
  return new Map(found);
}

/** Each student's concerns, in the order of `rows`. What they can act on comes first. */
export async function factsOf(
  list: Shortlist,
  rows: Iterable<number>,
  signal?: AbortSignal,
): Promise<Fact[][]> {
  const asked = [...rows];
  const pulls = await pullsByRow(list, asked, signal);
  const tasks = asked.map((row) => ({
    row,
    stage: stageOfRow(list, row),
    isListed: list.flagged[row] === 1,
    pulls: pulls.get(row),
    rules: list.rulesMet && list.study.recipe.rules,
  }));
  const jobs = Array.from({ length: Math.ceil(tasks.length / STUDENTS_IN_JOB) }, (_, k) =>
    list.study.run('findFacts', tasks.slice(k * STUDENTS_IN_JOB, (k + 1) * STUDENTS_IN_JOB), { signal }),
  );
  return (await Promise.all(jobs)).flat();
}

/** A student's weeks and marks beside their class's, as of the same day as their facts. */
export const profileOf = (list: Shortlist, row: number): Profile =>
  profileStudent(list.study.roster, { row, stage: stageOfRow(list, row) });
