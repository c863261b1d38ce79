import { exclusionsIn } from '../build/excluded';
import { everyoneIn, populationOf, type Population } from '../build/population';
import { recordsOf } from '../build/records';
import type { RosterColumn } from '../build/stack';
import { steady } from '../read/cache';
import { levelKey } from '../roster/cells';
import type { DataSettings, TermSettings } from '../roster/resolved';
import { message, quotedList } from '../text/message';
import { reportOn } from './columns';
import type { Inquiry } from './inquiry';
import { leaveOut } from './ledger';
import { EVERYONE, rolesAfresh } from './mends';
import { Obstacle, withMends } from './question';

function describeWhere(inquiry: Inquiry, columns: RosterColumn[]): DataSettings['where'] {
  const kept = Object.entries(inquiry.draft.where ?? {}).filter(([name, levels]) => {
    const column = inquiry.columnFor('where', ['where', name], columns, name);
    if (!column) return false;
    const wanted = new Set(levels.map(levelKey));
    if (column.values.some((text) => wanted.has(levelKey(text)))) return true;
    inquiry.setAside(
      'where',
      ['where', name],
      message('aside.noLevels', { column: name, levels: quotedList(levels, 8, 'or') }),
    );
    return false;
  });
  return Object.fromEntries(kept);
}

/** Who is studied, out of the students of all terms. */
export function describePopulation(
  inquiry: Inquiry,
  terms: TermSettings[],
): { population: Population; where: DataSettings['where'] } {
  const everyone = everyoneIn(terms, inquiry.tables, inquiry.byHand.matches);
  inquiry.reading.columns = everyone.columns.map(reportOn);
  inquiry.reading.exclusions = exclusionsIn(everyone.terms, inquiry.byHand.excluded);
  const where = steady(everyone, describeWhere(inquiry, everyone.columns));
  const population = withMends(Object.keys(where).length ? [EVERYONE] : [], () =>
    populationOf(everyone, where, inquiry.byHand.excluded),
  );
  const count = population.rowOf.length - population.ids.length;
  if (count) inquiry.note(message('data.narrowed', { count }));
  return { population, where };
}

/** Enters in the ledger what became of the events and dated marks, and says how much of the activity is new. */
export function describeRecords(
  inquiry: Inquiry,
  population: Population,
  markingDelay: number,
  newResources: string[],
): void {
  const { model } = inquiry;
  const { activity, dropped, matchedShare } = recordsOf(
    population,
    markingDelay,
    model?.resources,
    undefined,
  );
  for (const { settings, undated, repeated, ofOtherTerms } of dropped) {
    const report = inquiry.reports.get(settings)!;
    const isLog = settings.role === 'activity';
    leaveOut(report, message('data.leftOut.otherDates'), ofOtherTerms);
    leaveOut(report, message(isLog ? 'data.leftOut.noTime' : 'data.leftOut.noHandIn'), undated);
    leaveOut(report, message(isLog ? 'data.leftOut.otherDownload' : 'data.leftOut.laterAttempt'), repeated);
  }
  inquiry.reading.terms.forEach(({ cautions }, t) => {
    const count = activity?.joinedDay.filter((day, row) => day && population.term[row] === t).length;
    if (count) cautions.push(message('calendar.lateJoiners', { count }));
  });
  if (model?.usesActivity && !activity)
    throw new Obstacle(message('data.modelNeedsLog'), rolesAfresh(inquiry));
  if (newResources.length && matchedShare < 1)
    inquiry.note(
      message('data.newResources', {
        count: newResources.length,
        resources: quotedList(newResources, 3),
        share: 1 - matchedShare,
      }),
    );
  for (const [column, levels] of Object.entries(model?.where ?? {}))
    inquiry.note(message('data.modelNarrowed', { column, levels: quotedList(levels, 8, 'or') }));
}
