import type { FileReport } from '../describe/reading';
import { valueName } from '../describe/sides';
import { countDistinct } from '../numeric/rows';
import { DAY_MILLISECONDS } from '../read/dates';
import type { Recipe } from '../recipe/recipe';
import type { SetAside } from '../recipe/set-aside';
import { fails } from '../roster/direction';
import type { Roster } from '../roster/roster';
import { asOfToday, isCount, isCourseMark, today, variablesToday } from '../roster/today';
import { currentRows } from '../score/rows';
import { message, type List, type Message } from '../text/message';
import { say, worded } from '../text/say';
import { outcomeWords, spanName } from './names';

/** "26,574 events, 140 students, 8 Nov 2023 to 28 Dec 2023". */
export function foundIn({ found, span }: FileReport): string {
  if (!span) return worded(found);
  const [first, last] = span.map((day) => day * DAY_MILLISECONDS);
  return say('stepData.foundBetween', { found, first, last });
}

export const setAsideNote = ({ cause, setting }: SetAside): string =>
  `${worded(cause)} ${say(`aside.setting.${setting}`)}`;

const MOST_VALUES_NAMED = 4;

function sourcesOf({ variables, stages, activity, marks }: Roster): Message[] {
  const last = stages.at(-1)!.number;
  const count = variables.filter(({ use, knownFrom }) => use === 'predictor' && knownFrom <= last).length;
  const sources: Message[] = [];
  if (count) sources.push(message('stepData.source.columns', { count }));
  if (marks) sources.push(message('stepData.source.marks'));
  if (activity) sources.push(message('stepData.source.log'));
  return sources;
}

/** A history has several rows for each student. */
export const studentCount = ({ ids, person, progress, isOfEnrolments }: Roster): number =>
  isOfEnrolments ? countDistinct(person) : (progress?.students ?? ids.length);

const currentCount = (roster: Roster): number =>
  new Set(roster.stages.flatMap((stage) => [...currentRows(roster, stage)])).size;

export const hasPredictors = (roster: Roster): boolean => sourcesOf(roster).length > 0;

function signsSentence(roster: Roster): string {
  const count = variablesToday(roster).filter((each) => isCourseMark(each) && each.isScore).length;
  const items = count ? [message('signs.source.marks', { count })] : [];
  if (roster.variables.some(isCount)) items.push(message('signs.source.counts'));
  if (roster.marks) items.push(message('stepData.source.marks'));
  if (roster.activity) items.push(message('stepData.source.log'));
  return say('signs.study', {
    students: currentRows(asOfToday(roster), today(roster)).length,
    sources: { items },
  });
}

/** What will be studied. No question may be open, since the recipe then holds only the likeliest answer. */
export function studySentence(
  { outcome, followUp, isBySigns }: Recipe,
  roster: Roster,
  isByModel: boolean,
): string {
  if (isBySigns) return signsSentence(roster);
  const students = studentCount(roster);
  if (isByModel) return say('stepData.readyToScore', { students });
  const { column, passMark, atRisk } = outcome;
  if (!hasPredictors(roster)) return say('stepData.study.nothing', { column, students });
  const study = { column, students, sources: { items: sourcesOf(roster) } };
  const values: List = { items: atRisk?.map(valueName) ?? [], most: MOST_VALUES_NAMED, joiner: 'or' };
  const span = followUp.horizon && spanName(followUp.horizon, followUp.stays!);
  if (span && outcome.event === 'left') return say('history.study.leaves', { ...study, span });
  if (span) return say('history.study.status', { ...study, values, span });
  if (passMark === undefined) return say('stepData.study.category', { ...study, values });
  const marks = { ...study, passMark, lowerIsBetter: String(!!outcome.lowerIsBetter) };
  if (!atRisk) return say('stepData.study.marks', marks);
  return say('stepData.study.failing', { ...marks, values, count: atRisk.length });
}

/** How many there are to learn from. */
export function evidenceSentence(recipe: Recipe, roster: Roster): string {
  const { kind, values } = roster.outcome;
  const known = values.filter(Number.isFinite);
  const isAtRisk = (value: number): boolean =>
    kind === 'mark' ? fails(roster, value, recipe.outcome.passMark!) : value === 1;
  const kindOfRows = roster.progress?.byTerm ? 'history.learnsFromStays' : 'history.learnsFromEnrolments';
  return say(roster.progress?.byTerm || roster.isOfEnrolments ? kindOfRows : 'stepData.learnsFrom', {
    current: currentCount(roster),
    known: known.length,
    atRisk: known.filter(isAtRisk).length,
    outcome: outcomeWords({ recipe }),
    stages: roster.stages.length,
  });
}
