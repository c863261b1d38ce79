import { readTimes } from '../read/times';
import { blanks, pick, rowsWhere } from '../numeric/rows';
import { byName, counted, listed, quoted, whole } from '../text/format';
import { Problem } from '../text/problem';
import { semesterIn } from '../text/words';
import { byRow, categoryOf, holdsNumbers, levelKey, levelsOf } from './cells';
import { distinctCount, named, namesOf } from './columns';
import { derive } from './derived';
import { identityOf } from './keys';
import {
  blankColumn,
  columnNamed,
  matching,
  mergeColumns,
  narrowed,
  TERM_COLUMN,
  termOfStudents,
  type DatedTerm,
  type RosterColumn,
} from './merge';
import { Names } from './names';
import { checkOutcome, describeUnsettled, outcomeOf, settleOutcome } from './outcome';
import type { ColumnReport, Findings, Question } from './prepared';
import {
  inTimeOrder,
  proposeCohorts,
  proposeLeftAt,
  proposeStages,
  proposeValidation,
  stagesOf,
} from './proposals';
import { gatherRecords } from './records';
import type { Roster, Variable } from './roster';
import type { ByHand, DataDraft, DataSettings, TrainedOn } from './settings';
import { groupTwins } from './twins';
import { settleVariables } from './variables';

const MOST_STUDENTS = 500_000;
const MOST_LISTED_LEVELS = 200;

function reportOn(column: RosterColumn): ColumnReport {
  const { levels = [], counts = [] } = distinctCount(column) <= MOST_LISTED_LEVELS ? levelsOf(column) : {};
  return {
    name: column.name,
    numeric: holdsNumbers(column),
    levels: levels.map((level, i) => ({ level, count: counts[i] })),
  };
}

function cohortsOf(column: RosterColumn | undefined, terms: DatedTerm[]): Roster['cohorts'] {
  if (!column) return undefined;
  const { levels, values } = levelsOf(column);
  const names =
    column.name === TERM_COLUMN && terms.length > 1
      ? namesOf(terms).filter((name) => levels.includes(name))
      : inTimeOrder(levels);
  const places = levels.map((level) => names.indexOf(level));
  return { column: column.name, names, of: Int32Array.from(values, (level) => places[level] ?? -1) };
}

function inCohorts(cohorts: Roster['cohorts'], names: string[], setting: string): (row: number) => boolean {
  if (!cohorts)
    throw new Problem(
      `The setting ${quoted(setting)} names cohorts, but no column says which cohort a student is in.`,
    );
  const isNamed = cohorts.names.map((name) => names.map(levelKey).includes(levelKey(name)));
  return (row) => isNamed[cohorts.of[row]];
}

function leftDays(column: RosterColumn | undefined, startDays: Float64Array, notes: string[]): Float64Array {
  if (!column) return blanks(startDays.length);
  const { days, isRelative, doubt } = readTimes(column, undefined, startDays[0]);
  if (doubt)
    throw new Problem(
      `${quoted(column.name)} has dates such as ${quoted(doubt)}, which read day first or month first alike. Save them as YYYY-MM-DD.`,
    );
  if (!isRelative && startDays.some(Number.isNaN))
    notes.push(
      `${quoted(column.name)} holds dates of leaving. Give the start of term, so that those who had already left are not counted.`,
    );
  return byRow(column, days).map((day, row) => (isRelative ? day : day - startDays[row]));
}

function identitiesOf(terms: DatedTerm[], rows: Int32Array): Roster['identity'] {
  const kinds = new Map(
    terms.flatMap(({ namings }) => namings.map(({ name, kind }) => [name, kind] as const)),
  );
  return [...kinds].map(([name, kind]) => {
    const texts = terms.flatMap(
      ({ namings, students }) => named(namings, name)?.texts ?? students.ids.map(() => ''),
    );
    return { name, kind, values: Array.from(rows, (row) => texts[row]) };
  });
}

/** Makes one roster of the joined terms, proposing every setting that the draft leaves open. */
export function assemble(
  terms: DatedTerm[],
  draft: DataDraft,
  byHand: ByHand,
  findings: Findings,
  trainedOn?: TrainedOn,
): { roster: Roster; settings: DataSettings } {
  const { notes } = findings;
  const ask = (question: Question): unknown => findings.questions.push(question);
  const all = mergeColumns(
    terms,
    new Names(namesOf(trainedOn?.variables ?? []), draft.sameAs, ask),
    (term, names) => {
      if (names.length && !trainedOn)
        notes.push(
          `${listed(names.map(quoted), 4)} of ${quoted(term.name)} matched no column of an earlier term.`,
        );
    },
  );
  findings.columns = all.map(reportOn);
  const everyone = terms.flatMap(({ students }) => students.ids);
  if (everyone.length > MOST_STUDENTS)
    throw new Problem(
      `There are ${whole(everyone.length)} students, and the limit is ${whole(MOST_STUDENTS)}. Export fewer years.`,
    );
  const [isWanted, excluded] = [matching(all, draft.where ?? {}), new Set(byHand.excluded)];
  const rows = rowsWhere(everyone.length, (row) => isWanted(row) && !excluded.has(everyone[row]));
  if (!rows.length)
    throw new Problem(
      'No student is left once the study is narrowed. Keep more values under “Who is studied”.',
    );
  if (rows.length < everyone.length)
    notes.push(
      `${counted(everyone.length - rows.length, 'student is', 'students are')} left out by your settings.`,
    );
  const columns = rows.length < everyone.length ? all.map((column) => narrowed(column, rows)) : all;
  const term = new Int32Array(pick(termOfStudents(terms), rows));
  const startDays = Float64Array.from(term, (t) => terms[t].startDay);
  const optional = (name: string, setting: string): RosterColumn | undefined =>
    trainedOn ? named(columns, name) : columnNamed(columns, name, setting);

  const stated =
    draft.outcome &&
    (optional(draft.outcome.column, 'outcome') ??
      (trainedOn &&
        (columns.find(({ meaning }) => meaning === 'outcome') ??
          blankColumn(draft.outcome.column, rows.length))));
  const outcomeSettings = (findings.outcome = trainedOn
    ? draft.outcome!
    : settleOutcome(columns, draft.outcome, stated, ask));
  const outcomeColumn = stated ?? named(columns, outcomeSettings.column)!;
  Object.assign(named(findings.columns, outcomeColumn.name) ?? {}, { use: 'outcome' });
  const outcome = outcomeOf(outcomeColumn, outcomeSettings);

  const { cohortColumn, foldColumn } = (trainedOn ? undefined : draft.validation) ?? {};
  const cohortSource = cohortColumn
    ? columnNamed(columns, cohortColumn, 'cohortColumn')
    : proposeCohorts(columns.filter((each) => each !== outcomeColumn));
  const cohorts = cohortsOf(cohortSource, terms);
  const isLocked =
    draft.locked?.length && !trainedOn ? inCohorts(cohorts, draft.locked, 'locked') : () => false;
  // A running term's total is only the marks so far.
  const isOpen = (row: number): boolean => terms[term[row]].daysCovered < Infinity || isLocked(row);
  outcome.values = outcome.values.map((value, row) => (isOpen(row) ? NaN : value));
  if (!trainedOn) {
    checkOutcome(outcome, outcomeColumn);
    notes.push(
      ...describeUnsettled(
        { ...outcomeColumn, codes: outcomeColumn.codes.map((code, row) => (isOpen(row) ? 0 : code)) },
        outcome.values,
      ),
    );
  }
  const proposed = proposeValidation(columns, outcome, cohorts);
  const validation =
    !draft.validation || trainedOn
      ? proposed
      : cohortColumn
        ? {
            cohortColumn: cohortSource!.name,
            test: draft.validation.test ?? proposed.test ?? cohorts!.names.slice(-1),
          }
        : foldColumn
          ? { foldColumn: columnNamed(columns, foldColumn, 'foldColumn').name }
          : { folds: draft.validation.folds ?? 10 };
  const leftAt = draft.leftAt
    ? optional(draft.leftAt, 'leftAt')
    : draft.leftAt === null
      ? undefined
      : proposeLeftAt(columns.filter((each) => each !== outcomeColumn));

  const termDays = Math.max(...terms.map(({ length }) => length));
  const bySemester =
    !termDays && columns.some((column) => !identityOf(column) && semesterIn(column.name) !== undefined);
  const design = [
    cohortSource,
    leftAt,
    named(columns, validation.foldColumn ?? proposed.foldColumn ?? ''),
  ].filter((each) => each !== undefined);
  const settled = settleVariables(
    columns,
    { draft, outcome: outcomeColumn, kind: outcome.kind, design, bySemester, startDays, trainedOn },
    findings,
  );
  const variables = settled.variables;
  for (const [name, names] of trainedOn ? [] : Object.entries(draft.unobserved ?? {})) {
    const [variable, isUnobserved] = [
      columnNamed(variables, name, 'unobserved'),
      inCohorts(cohorts, names, 'unobserved'),
    ];
    variable.values = variable.values.map((value, row) => (isUnobserved(row) ? NaN : value));
  }
  for (const derivation of draft.derived ?? []) {
    const canBeMade = !trainedOn || derivation.of.every((part) => named(variables, part));
    if (canBeMade) variables.push(derive(derivation, variables, { ...draft, ...settled.settings }));
  }
  const byNames = findings.columns.filter(
    ({ name, proposed }) => proposed?.from === 'its name' && !Object.hasOwn(draft.knownFrom ?? {}, name),
  );
  if (byNames.length)
    ask({
      kind: 'semesters',
      text: `Check when ${counted(byNames.length, 'column')} became known: the stage of ${listed(namesOf(byNames).map(quoted), 2)} was taken from the name.`,
    });

  const rowOf = new Int32Array(everyone.length).fill(-1);
  rows.forEach((row, kept) => (rowOf[row] = kept));
  const records = gatherRecords(
    terms,
    rowOf,
    term,
    new Names(trainedOn?.resources ?? [], draft.sameAs, ask),
    draft.markingDelay ?? 0,
    notes,
  );
  const known = variables
    .filter(({ use }: Variable) => use === 'predictor')
    .map(({ knownFrom }) => knownFrom);
  const stages = draft.stages?.length ? draft.stages : proposeStages(termDays, known, rows.length);
  const persons = terms.flatMap(({ students }, t) =>
    students.ids.map((id, i) => students.persons[i] ?? `${t}/${id.padStart(8)}`),
  );
  const person = Int32Array.from(categoryOf(Array.from(rows, (row) => persons[row])).values);
  const copied = groupTwins(
    person,
    variables.filter(({ use }) => use !== 'design' && use !== 'ignored'),
    records.activity,
    records.marks,
  );
  const studied = stagesOf(
    stages,
    bySemester || !!trainedOn?.bySemester,
    termDays > 0 || outcome.kind === 'mark',
  );
  // A running term with no dates has reached the last stage for which it has any result.
  const reached = (t: number): number => {
    if (terms[t].daysCovered > 0 || terms[t].length) return terms[t].daysCovered;
    const filled = variables.filter(
      ({ use, values }) => use === 'predictor' && values.some((value, row) => term[row] === t && value),
    );
    return studied.findLast(({ number }) => filled.some(({ knownFrom }) => knownFrom >= number))?.endDay ?? 0;
  };
  const roster: Roster = {
    ...records,
    ids: Array.from(rows, (row, kept) =>
      terms.length > 1 ? `${terms[term[kept]].name}|${everyone[row]}` : everyone[row],
    ),
    identity: identitiesOf(terms, rows),
    person,
    foldGroup: validation.folds ? copied.groups : person,
    twins: copied.twins,
    cohorts,
    terms: findings.terms.map(({ settings: { name, start } }, t) => ({
      name,
      start,
      daysCovered: reached(t),
    })),
    term,
    outcome,
    scale: outcomeSettings.scale,
    proposedLeftAt: draft.leftAt ? undefined : leftAt?.name,
    leftDay: leftDays(leftAt, startDays, notes),
    variables: variables.sort((a, b) => byName(a.name, b.name)),
    stages: studied,
  };
  return {
    roster,
    settings: {
      ...draft,
      ...settled.settings,
      outcome: outcomeSettings,
      stages,
      validation,
      leftAt: leftAt?.name ?? null,
    },
  };
}
