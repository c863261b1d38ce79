import { blanks } from '../numeric/rows';
import type { Table } from '../read/table';
import { readTimes } from '../read/times';
import { byRow } from '../roster/cells';
import { named } from '../roster/columns';
import { derive } from '../roster/derived';
import type { ByHand } from '../roster/person';
import type { DataSettings } from '../roster/resolved';
import type { Roster } from '../roster/roster';
import { stagesOf } from '../roster/stage';
import { byName } from '../text/format';
import { coursesOf } from './courses';
import { cohortsOf, isWithoutResult, outcomeOf } from './outcome';
import { everyoneIn, populationOf, type Population } from './population';
import { recordsOf } from './records';
import { groupTwins } from './twins';
import { columnVariables } from './variables';

function leftDays({ columns, startDays }: Population, leftAt: string | null): Float64Array {
  if (!leftAt) return blanks(startDays.length);
  const column = named(columns, leftAt)!;
  const { days, isRelative } = readTimes(column, undefined, startDays[0]);
  return byRow(column, days).map((day, row) => (isRelative ? day : day - startDays[row]));
}

/** Makes the roster. It guesses nothing: it is a pure function of the tables and of settings with nothing left open. */
export function build(settings: DataSettings, tables: Table[], { matches, excluded }: ByHand): Roster {
  const population = populationOf(everyoneIn(settings.terms, tables, matches), settings.where, excluded);
  const { ids, keys, identity, person, term } = population;
  const courses = coursesOf(population, settings);
  const { activity, marks, matchedShare } = recordsOf(
    population,
    settings.markingDelay.marksTable,
    settings.knownResources,
    courses?.classOf,
  );
  const variables = columnVariables(population, settings);
  for (const derivation of settings.derived) variables.push(derive(derivation, variables, settings));
  const facts = variables.filter(({ use }) => use !== 'design' && use !== 'ignored');
  const { groups, twins } = groupTwins(person, facts, activity, marks);
  const isOut = isWithoutResult(population, settings);
  return {
    ids,
    keys,
    identity,
    person,
    term,
    terms: settings.terms.map(({ name, start, running }) => ({
      name,
      start,
      daysCovered: running?.days ?? Infinity,
    })),
    // The user's own folds and cohorts are used as they are.
    foldGroup: settings.validation.folds ? groups : person,
    twins,
    cohorts: cohortsOf(population, settings.cohorts),
    outcome: outcomeOf(population, settings),
    lowerIsBetter: !settings.outcome.atRisk && !!settings.outcome.lowerIsBetter,
    scale: settings.outcome.scale,
    leftDay: leftDays(population, settings.leftAt).map((day, row) => (isOut(row) ? -Infinity : day)),
    proposedLeftAt: settings.isLeftAtProposed ? settings.leftAt! : undefined,
    variables: variables.sort((a, b) => byName(a.name, b.name)),
    activity,
    marks,
    courses,
    matchedShare,
    stages: stagesOf(settings),
  };
}
