import { readTimes } from '../read/times';
import { blanks } from '../numeric/rows';
import { byName, counted, listed, quoted } from '../text/format';
import { Problem } from '../text/problem';
import { semesterIn } from '../text/words';
import { byRow, holdsNumbers, levelsOf } from './cells';
import { cohortsOf, foldColumnOf, inCohorts, proposeCohorts, settleValidation } from './cohorts';
import { distinctCount, named, namesOf } from './columns';
import { derive } from './derived';
import { identityOf } from './keys';
import { blankColumn, columnNamed, mergeColumns, type DatedTerm, type RosterColumn } from './merge';
import { Names } from './names';
import { checkOutcome, describeUnsettled, outcomeOf, settleOutcome } from './outcome';
import { populationOf } from './population';
import type { ColumnReport, Findings, Question } from './prepared';
import { proposeLeftAt, proposeStages, stagesOf } from './proposals';
import { gatherRecords } from './records';
import type { Roster } from './roster';
import type { ByHand, DataDraft, DataSettings, TrainedOn } from './settings';
import { groupTwins } from './twins';
import { settleVariables } from './variables';

const MOST_LISTED_LEVELS = 200;

function reportOn(column: RosterColumn): ColumnReport {
  const { levels = [], counts = [] } = distinctCount(column) <= MOST_LISTED_LEVELS ? levelsOf(column) : {};
  return {
    name: column.name,
    numeric: holdsNumbers(column),
    levels: levels.map((level, i) => ({ level, count: counts[i] })),
  };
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

/** The days that a term's files cover. One that is running, with no dates, has reached the last stage with any result. */
function daysReached(
  { daysCovered, length }: DatedTerm,
  t: number,
  { variables, term, stages }: Pick<Roster, 'variables' | 'term' | 'stages'>,
): number {
  if (daysCovered > 0 || length) return daysCovered;
  const filled = variables.filter(
    ({ use, values }) => use === 'predictor' && values.some((value, row) => term[row] === t && value),
  );
  return stages.findLast(({ number }) => filled.some(({ knownFrom }) => knownFrom >= number))?.endDay ?? 0;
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
  const { columns, rowOf, ...students } = populationOf(terms, all, draft.where, byHand.excluded, notes);
  const { term, person } = students;
  const startDays = Float64Array.from(term, (t) => terms[t].startDay);
  const optional = (name: string, setting: string): RosterColumn | undefined =>
    trainedOn ? named(columns, name) : columnNamed(columns, name, setting);

  const stated =
    draft.outcome &&
    (optional(draft.outcome.column, 'outcome') ??
      (trainedOn &&
        (columns.find(({ meaning }) => meaning === 'outcome') ??
          blankColumn(draft.outcome.column, term.length))));
  const outcomeSettings = (findings.outcome = trainedOn
    ? draft.outcome!
    : settleOutcome(columns, draft.outcome, stated, ask));
  const outcomeColumn = stated ?? named(columns, outcomeSettings.column)!;
  Object.assign(named(findings.columns, outcomeColumn.name) ?? {}, { use: 'outcome' });
  const outcome = outcomeOf(outcomeColumn, outcomeSettings);

  const givenValidation = trainedOn ? undefined : draft.validation;
  const cohortColumn = givenValidation?.cohortColumn;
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
  const validation = settleValidation(givenValidation, columns, outcome, cohorts);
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
    validation.foldColumn ? named(columns, validation.foldColumn) : foldColumnOf(columns),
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

  const records = gatherRecords(
    terms,
    rowOf,
    term,
    new Names(trainedOn?.resources ?? [], draft.sameAs, ask),
    draft.markingDelay ?? 0,
    notes,
  );
  const known = variables.filter(({ use }) => use === 'predictor').map(({ knownFrom }) => knownFrom);
  const stages = draft.stages?.length ? draft.stages : proposeStages(termDays, known, term.length);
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
  const roster: Roster = {
    ...records,
    ...students,
    foldGroup: validation.folds ? copied.groups : person,
    twins: copied.twins,
    cohorts,
    terms: findings.terms.map(({ settings: { name, start } }, t) => ({
      name,
      start,
      daysCovered: daysReached(terms[t], t, { variables, term, stages: studied }),
    })),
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
