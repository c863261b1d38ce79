// A table with a column for each session, day or week is a list of students and a log in one.
import { UNNAMED } from '../build/events';
import { UNFOLDED, withoutColumns } from '../build/unfold';
import { holdsWholeNumbers } from '../roster/cells';
import { named, namesOf, titleOf } from '../roster/columns';
import type { TableDraft } from '../roster/settings';
import { ATTENDANCE } from '../text/own-names';
import { message } from '../text/message';
import { describeMarks, isUntaken, plainlyPresent } from './attendance';
import type { Entry } from './entry';
import { glanceAt } from './glance';
import type { Inquiry } from './inquiry';
import type { Choice } from './question';
import { daysApart, isOtherMeasure, seriesIn, type Series, type Timed } from './series';

type Dated = NonNullable<TableDraft['dated']>;

const FEWEST_TIMES = 3;
/** Columns that are further apart are a student system's snapshots, and no course's sessions. */
const MOST_DAYS_APART = 35;
const MOST_USUAL_MARKS = 5;

const columnsOf = ({ members }: Series): Timed['column'][] => members.map(({ column }) => column);
const isDated = ({ unit }: Series): boolean => unit === 'date' || unit === 'yearless';
const isYesOrNo = ({ marks }: Series): boolean => !!marks?.every((mark) => ['', '0', '1'].includes(mark));
const saysPresent = ({ marks = [] }: Series): boolean => marks.some((mark) => plainlyPresent(mark, marks));

const reading = ({ path }: Entry, dated: Dated | null): Choice => ({
  label: message(`ask.dated.${dated ?? 'none'}`),
  changes: [[[...path, 'dated'], dated]],
});

/** The likeliest first. */
function readingsOf(series: Series, { dateOrder }: TableDraft): (Dated | null)[] {
  if (series.members.some(isOtherMeasure))
    return series.isNumeric ? ['marks', null, 'counts'] : [null, 'attendance'];
  if (!series.isNumeric)
    return series.marks!.length > MOST_USUAL_MARKS ? [null, 'attendance'] : ['attendance', null];
  if (isYesOrNo(series)) return ['attendance', 'counts', null];
  const counts: Dated[] = daysApart(series, dateOrder) > 1 ? ['countsFrom', 'counts'] : ['counts'];
  const others: (Dated | null)[] = isDated(series) ? ['marks', null] : [null];
  const rest: Dated[] = series.marks ? ['attendance'] : [];
  const areWhole = columnsOf(series).every(holdsWholeNumbers);
  return areWhole ? [...counts, ...others, ...rest] : [...others, ...counts, ...rest];
}

function kindOf(inquiry: Inquiry, entry: Entry, series: Series): Dated | null {
  const { table, draft, path } = entry;
  if (draft.dated) return draft.dated;
  const columns = columnsOf(series);
  const about = {
    file: titleOf(table),
    count: columns.length,
    first: columns[0].name,
    last: columns.at(-1)!.name,
  };
  const readings = readingsOf(series, draft);
  if (saysPresent(series) || (series.unit === 'date' && readings[0] === 'attendance')) {
    inquiry.propose([...path, 'dated'], message('proposed.attendance', about));
    return 'attendance';
  }
  inquiry.ask({
    kind: 'datedColumns',
    text: message('ask.dated', about),
    glance: glanceAt(columns[0]),
    choices: readings.map((dated) => reading(entry, dated)),
    holdsUp: true,
  });
  return readings[0];
}

function seriesFor(
  { draft: study, takesProposals, model }: Inquiry,
  { table, draft }: Entry,
): Series | undefined {
  if (draft.dated === null || (takesProposals && !draft.dated)) return undefined;
  if (draft.dated) return seriesIn(table, 1, draft.dateOrder);
  // A running term may have only a column or two. Its marks, another term or a model then show what they are.
  const few = seriesIn(table, 1, draft.dateOrder);
  const isExpected =
    model?.usesActivity || study.terms.some(({ tables }) => tables.some(({ dated }) => dated));
  const isEnough = few && (isExpected || (saysPresent(few) && isDated(few)));
  const series = isEnough ? few : seriesIn(table, FEWEST_TIMES, draft.dateOrder);
  if (!series || daysApart(series, draft.dateOrder) > MOST_DAYS_APART) return undefined;
  // A recipe or a model that has settings for such a column uses it as it is.
  const settled = [...Object.keys(study.columns ?? {}), study.outcome?.column ?? ''];
  return settled.some((name) => named(columnsOf(series), name)) ? undefined : series;
}

function namerOf(dated: Dated, { members }: Series): (member: Timed) => string {
  if (dated === 'marks') return ({ column }) => column.name;
  const distinct = (part: 'time' | 'stem'): number => new Set(members.map((member) => member[part])).size;
  // Where each time has one column, words that differ name weekdays or topics, and not kinds of activity.
  const hasKinds = distinct('stem') === 1 || distinct('time') <= members.length / 2;
  if (dated === 'attendance') return () => ATTENDANCE;
  return ({ stem }) => (hasKinds && stem) || UNNAMED;
}

/** The entry without its dated columns, and an entry for the log or table of marks that those make. */
export function withDatedColumns(inquiry: Inquiry, entry: Entry): Entry[] {
  const series = entry.role === 'students' && !entry.isCatalogue && seriesFor(inquiry, entry);
  const dated = series && kindOf(inquiry, entry, series);
  if (!series || !dated) return [entry];
  const { file, sheet, id, dateOrder } = entry.draft;
  const taken = series.members.filter(({ column }) => !isUntaken(column));
  const sides =
    dated === 'attendance'
      ? describeMarks(inquiry, entry, columnsOf({ ...series, members: taken }), [reading(entry, null)])
      : undefined;
  const folded = namesOf(columnsOf(series));
  const table = withoutColumns(entry.table, folded);
  const list: Entry = { ...entry, table, folded, draft: { ...entry.draft, dated, ...sides } };
  if (!taken.length) return [list];

  const time = series.unit === 'week' ? UNFOLDED.week : UNFOLDED.date;
  const role = dated === 'marks' ? 'marks' : 'activity';
  const parts =
    dated === 'marks'
      ? { item: UNFOLDED.what, score: UNFOLDED.amount, due: time, weight: null }
      : { resource: UNFOLDED.what, count: UNFOLDED.amount };
  const nameOf = namerOf(dated, series);
  const period = dated.startsWith('counts') ? daysApart(series, dateOrder) : 1;
  const cells: Entry['cells'] = {
    columns: taken.map((member) => ({ name: member.column.name, time: member.time, what: nameOf(member) })),
    timeColumn: time,
    present: sides?.present,
    areMarks: dated === 'marks',
    spansDays: period > 1,
    daysLater: dated === 'countsFrom' ? period - 1 : 0,
    toCome: folded.slice(series.members.indexOf(taken.at(-1)!) + 1),
  };
  const draft: TableDraft = { file, sheet, id, dateOrder, role, time, ...parts };
  return [list, { ...entry, table, role, draft, cells, isImplied: true }];
}
