import { steady } from '../read/cache';
import type { TermSettings } from '../roster/resolved';
import { termId } from '../roster/settings';
import { message } from '../text/message';
import { problem } from '../text/problem';
import { withBorrowed } from './borrowed';
import { askIfEnded } from './ended';
import { entriesOf } from './entries';
import { earlierGradebooks } from './first-marked';
import { markingSoFar } from './finished';
import type { Inquiry } from './inquiry';
import { assumeRunningIfBare, withListOfLogs } from './log-roster';
import { describeNames } from './names';
import { Obstacle } from './question';
import { withRecordsParted } from './shared-records';
import { describeTerm, joinTerm, openTerm, type OpenTerm } from './term';
import { askAboutUnevenRecords } from './uneven-records';

export interface DescribedTerms {
  terms: TermSettings[];
  /** The days of the longest term; 0 where nothing is dated. */
  termDays: number;
  /** The places in `terms` of the running ones whose files do not say how far they have got. */
  undated: number[];
  /** The latest term's resources that no earlier one had. */
  newResources: string[];
}

function checkNames({ draft: { terms } }: Inquiry): void {
  const names = terms.map(({ name }) => name.toLowerCase());
  const position = names.findIndex((name, t) => names.indexOf(name) < t);
  if (position < 0) return;
  const { name } = terms[position];
  const renamed = `${name} (${termId(terms[position], position)})`;
  throw new Obstacle(message('data.termsAlike', { name }), [
    {
      label: message('mend.renameTerm', { name: renamed }),
      changes: [[['terms', position, 'name'], renamed]],
    },
  ]);
}

/** A model scores the latest term alone. A term with no file open waits for one. */
function openTerms(inquiry: Inquiry): OpenTerm[] {
  const { terms } = inquiry.draft;
  const positions = inquiry.model ? [...terms.keys()].slice(-1) : [...terms.keys()];
  const named = terms.map((_, position) =>
    positions.includes(position) && !terms[position].leftOut ? entriesOf(inquiry, position) : [],
  );
  const open = positions.flatMap((position) => {
    if (terms[position].leftOut) return [];
    const entries = withBorrowed(inquiry, position, named);
    const { start, end } = terms[position];
    const report = { position, id: termId(terms[position], position), start, end, days: [], cautions: [] };
    return entries.length ? [openTerm(inquiry, report, entries)] : [];
  });
  return open.filter(({ entries }) => entries.length);
}

/** Settles each term's tables, dates and names. */
export function describeTerms(inquiry: Inquiry): DescribedTerms {
  const open = openTerms(inquiry);
  if (!open.length) throw problem(inquiry.model ? 'data.modelNeedsFiles' : 'data.noFiles');
  checkNames(inquiry);
  const withTables = withRecordsParted(
    inquiry,
    open.map((term) => joinTerm(inquiry, withListOfLogs(inquiry, term))),
  );
  for (const { joined, report } of withTables) assumeRunningIfBare(inquiry, joined, report.position);
  const described = withTables.map((term) => describeTerm(inquiry, term));
  const drafts = described.map(({ report }) => inquiry.draft.terms[report.position]);
  const names = describeNames(inquiry, described);
  askAboutUnevenRecords(inquiry, open);
  askIfEnded(inquiry, described.at(-1)!.joined, described.at(-1)!.report);
  const terms = described.map(
    (
      { report: { id, start, end, awaited }, tables, length, daysCovered = 0, idleDays = 0 },
      t,
    ): TermSettings => {
      const { name, asOf, unmarked, emptyResults, sameAs, scales } = drafts[t];
      const running =
        asOf === undefined || asOf === false ? undefined : { days: daysCovered, idleDays, asOf };
      const marking = running && markingSoFar(inquiry, described[t].joined, described[t].report);
      const saidFinished = asOf === false ? { unmarked } : undefined;
      return {
        name,
        id,
        tables,
        start,
        end,
        length,
        running,
        awaitsSection: awaited && true,
        marking,
        exported: running && earlierGradebooks(inquiry, described[t].report),
        saidFinished,
        emptyResults,
        items: { sameAs, scales },
        renamed: names[t].renamed,
        scaled: names[t].scaled,
      };
    },
  );
  return {
    // An answer about anything else then rebuilds no roster.
    terms: steady(terms[0].tables[0], terms),
    termDays: Math.max(...described.map(({ length }) => length)),
    undated: [...terms.keys()].filter(
      (t) => terms[t].running && described[t].daysCovered === undefined && !described[t].length,
    ),
    newResources: names.at(-1)!.newResources,
  };
}
