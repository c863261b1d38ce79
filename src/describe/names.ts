import { outOf } from '../read/out-of';
import { namesOf } from '../roster/columns';
import type { TermSettings } from '../roster/resolved';
import { message, quotedList } from '../text/message';
import type { Inquiry } from './inquiry';
import { asKnown, matchColumns, mayBeRescaled, sparesAmong, type Known, type Matched } from './items/match';
import { isWork } from './items/names';
import { askAboutNearNames, askAboutSettingsLeft, askAboutWork } from './items/questions';
import { matchResources } from './items/resources';
import { describeScales } from './items/scales';
import type { TermReport } from './reading';
import type { TermWithTables } from './term';

export interface TermNames extends Pick<TermSettings, 'renamed' | 'scaled'> {
  newResources: string[];
}

function columnsOfModel({ model, draft }: Inquiry): Known[] {
  const columns = Object.entries(model ? (draft.columns ?? {}) : {}).map(([name, entry]) => ({
    name,
    isWork: !!entry.isMark,
    number: /(?:\(|\|\s*)(\d{5,})\)?$/.exec(name)?.[1],
    outOf: entry.outOf,
  }));
  const spares = sparesAmong(columns);
  return columns.map((column) => ({ ...column, isSpare: spares.has(column.name) }));
}

function reportItems(
  report: TermReport,
  matches: Matched[],
  earlier: Map<string, Known>,
  free: Known[],
): void {
  report.freeItems = namesOf(free);
  report.items = matches
    .filter(({ column }) => mayBeRescaled(column))
    .map(({ column, known }) => ({
      name: column.name,
      outOf: outOf(column),
      earlier: earlier.has(known) ? { name: known, outOf: earlier.get(known)!.outOf } : undefined,
    }));
}

function askAboutOpen(inquiry: Inquiry, matches: Matched[], free: Known[]): void {
  const open = matches.filter(({ isOpen }) => isOpen);
  const work = open.filter(({ column }) => isWork(column));
  const freeWork = free.filter((each) => each.isWork);
  askAboutWork(inquiry, work, freeWork);
  const others = open.filter((each) => !work.includes(each) || !freeWork.length);
  askAboutNearNames(
    inquiry,
    others.map(({ known }) => known),
    namesOf(free),
  );
}

/** Matches each term's columns and resources to those of the terms before it, or of the model. */
export function describeNames(inquiry: Inquiry, terms: TermWithTables[]): TermNames[] {
  const { model, draft } = inquiry;
  const earlier = new Map(columnsOfModel(inquiry).map((known) => [known.name, known]));
  const resources = new Set(model?.resources);
  let total = model && draft.outcome?.column;
  const matched = terms.map(({ joined, report }) => {
    const { columns } = joined;
    const term = draft.terms[report.position];
    // Each platform has its own name for the total.
    const ownTotal = columns.find(({ meaning }) => meaning === 'outcome')?.name;
    const preset = new Map(ownTotal && total && !namesOf(columns).includes(total) ? [[ownTotal, total]] : []);
    const matches = matchColumns(columns, { draft, term, earlier, preset });
    total ??= matches.find(({ column }) => column.name === ownTotal)?.known;
    const taken = new Set(matches.map(({ known }) => known));
    const free = [...earlier.values()].filter(({ name, isSpare }) => !taken.has(name) && !isSpare);
    askAboutOpen(inquiry, matches, free);
    reportItems(
      report,
      matches,
      earlier,
      free.filter((each) => each.isWork),
    );
    const fresh = columns.filter(
      ({ isKey }, j) => !isKey && !matches[j].isSpare && !earlier.has(matches[j].known),
    );
    if (fresh.length && earlier.size && !model)
      inquiry.note(message('data.newColumns', { columns: quotedList(namesOf(fresh), 4), term: term.name }));
    for (const each of matches) earlier.set(each.known, asKnown(each));
    return {
      position: report.position,
      matches,
      ...matchResources(inquiry, joined, term, matches, resources),
    };
  });
  if (!model) askAboutSettingsLeft(inquiry, matched.at(-1)!.matches, [...earlier.values()]);
  const scales = describeScales(inquiry, matched);
  return matched.map(({ matches, renamed, unmatched }, t) => ({
    renamed: {
      columns: Object.fromEntries(
        matches
          .filter(({ column, known }) => known !== column.name)
          .map(({ column, known }) => [column.name, known]),
      ),
      resources: Object.fromEntries(renamed),
    },
    scaled: scales[t],
    newResources: unmatched,
  }));
}
