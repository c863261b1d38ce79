import { readNumbers } from '../read/numbers';
import { readTimes } from '../read/times';
import type { Outcome } from '../numeric/outcome';
import { sum } from '../numeric/summary';
import { byName, counted, listed, quoted } from '../text/format';
import * as words from '../text/words';
import { byRow, categoryOf, holdsDates, holdsNumbers, levelKey, levelsOf, numbersOf, textOf } from './cells';
import { distinctCount, filledCount, namesOf, tally } from './columns';
import { identityOf } from './keys';
import { columnNamed, type RosterColumn } from './merge';
import type { Findings } from './prepared';
import { holdsCodes, isResult, proposeStage, USUAL_MARKING_DAYS } from './proposals';
import type { Use, Values, Variable } from './roster';
import { own, type DataDraft, type TrainedOn } from './settings';

export interface Setting {
  draft: DataDraft;
  outcome: RosterColumn;
  kind: Outcome['kind'];
  /** Columns that set folds, cohorts or the day of leaving. */
  design: RosterColumn[];
  bySemester: boolean;
  /** The first day of each student's term; NaN where it has none. */
  startDays: Float64Array;
  trainedOn?: TrainedOn;
}

type Resolved = Required<
  Pick<DataDraft, 'categories' | 'protected' | 'ignore' | 'knownFrom' | 'predictWithProtected'>
>;

function valuesOf(column: RosterColumn, type: Variable['type'], notes: string[]): Values {
  if (type === 'category') {
    const { values, levels } = levelsOf(column);
    return { values, levels };
  }
  if (type === 'date') {
    const { days, doubt } = readTimes(column, undefined, NaN);
    if (doubt)
      notes.push(
        `${quoted(column.name)} has dates that read day first or month first alike, so it is left blank. Save them as YYYY-MM-DD.`,
      );
    return { values: byRow(column, doubt ? days.map(() => NaN) : days) };
  }
  const { statuses } = readNumbers(column);
  const rows = tally(column);
  const kinds = (['excused', 'absent', 'awaiting', 'text'] as const).flatMap((status) => {
    const count = sum(rows.filter((_, code) => statuses[code] === status));
    return count
      ? [
          `${counted(count, 'cell')} ${{ awaiting: 'awaiting marking', text: 'not a number' }[status as string] ?? status}`,
        ]
      : [];
  });
  if (kinds.length) notes.push(`${quoted(column.name)} has ${listed(kinds)}. These are blanks, not zeros.`);
  return { values: byRow(column, numbersOf(column)) };
}

function relabelled(values: Values, labels: Record<string, string> | undefined): Values {
  if (!labels || !Object.keys(labels).length) return values;
  const byKey = new Map(Object.entries(labels).map(([level, label]) => [levelKey(level), label]));
  const known = new Map<number, string>();
  const label = (value: number, row: number): string =>
    known.get(value) ??
    known.set(value, byKey.get(levelKey(textOf(values, row))) ?? textOf(values, row)).get(value)!;
  return categoryOf(Array.from(values.values, label));
}

/** Turns the student tables' columns into variables, settling each one's type, stage and use. */
export function settleVariables(
  columns: RosterColumn[],
  setting: Setting,
  findings: Findings,
): { variables: Variable[]; settings: Resolved } {
  const { draft, outcome, kind, design, bySemester, startDays, trainedOn } = setting;
  const derived = new Set(namesOf(draft.derived ?? []));
  const known = [...columns, ...(draft.derived ?? [])];
  const given = (names: string[] | undefined, key: string): string[] | undefined =>
    trainedOn ? names : names?.map((name) => columnNamed(known, name, key).name);
  const isClassPart = (column: RosterColumn): boolean =>
    column.isKey && !identityOf(column) && words.isClass(column.name);
  const usable = columns.filter(
    (column) => column !== outcome && !design.includes(column) && !identityOf(column) && filledCount(column),
  );
  const categories =
    given(draft.categories, 'categories') ??
    namesOf(usable.filter((each) => (each.isKey ? isClassPart(each) : holdsCodes(each))));
  const offered = columns.filter(
    (column) =>
      design.includes(column) ||
      (column.isKey ? categories.includes(column.name) && column !== outcome : usable.includes(column)),
  );
  const isProtected = ({ name, meaning }: RosterColumn): boolean =>
    words.isProtected(name) && meaning !== 'mark' && meaning !== 'never';
  const audited =
    given(draft.protected, 'protected') ??
    namesOf(offered.filter((each) => !design.includes(each) && isProtected(each)));
  const ignore = given(draft.ignore, 'ignore') ?? [];
  const stated = new Map(
    Object.entries(draft.knownFrom ?? {}).map(([name, stage]) => [given([name], 'knownFrom')![0], stage]),
  );
  const predictWithProtected = draft.predictWithProtected ?? false;

  const variables = offered.map((column): Variable => {
    const { name } = column;
    const isDesign = design.includes(column);
    const isCategory = categories.includes(name) || (isDesign && !words.isLeaving(name));
    const proposedType = isCategory
      ? 'category'
      : holdsDates(column)
        ? 'date'
        : holdsNumbers(column)
          ? 'number'
          : 'category';
    const type = trainedOn?.variables.find((each) => each.name === name)?.type ?? proposedType;
    const isMark = !categories.includes(name) && isResult(column, outcome, kind);
    const proposed = proposeStage(column, isMark, bySemester, draft.markingDelay);
    if (proposed && !stated.has(name)) stated.set(name, proposed.stage);
    const knownFrom = stated.get(name) ?? (isMark ? Infinity : 0);
    const isNever = column.meaning === 'never' || column.meaning === 'outcome' || words.isLastSeen(name);
    const uses: [boolean, Use][] = [
      [isDesign, 'design'],
      [isNever || ignore.includes(name), 'ignored'],
      [audited.includes(name) && !predictWithProtected, 'protected'],
      [type === 'date', 'date'],
      [knownFrom === Infinity, 'undated'],
    ];
    const use = uses.find(([holds]) => holds)?.[1] ?? 'predictor';
    const read = valuesOf(column, type, use === 'ignored' ? [] : findings.notes);
    const values = isDesign ? read : relabelled(read, own(draft.levelLabels, name));
    // A date is known once it has come.
    const knownDay =
      type === 'date'
        ? read.values.map((day, row) => day - startDays[row])
        : column.handIns?.map((day) => day + (draft.markingDelay ?? USUAL_MARKING_DAYS));
    const group = isMark || (knownFrom > 0 && bySemester) ? 'marks' : 'background';
    const shown = values.levels ? 'category' : type;
    Object.assign(
      findings.columns.find((each) => each.name === name)!,
      { use, type: shown, group, proposed, knownFrom, namedWeek: isMark ? words.weekIn(name) : undefined },
    );
    return {
      ...values,
      name,
      label: own(draft.labels, name) ?? column.item ?? name,
      type: shown,
      group,
      use,
      isProtected: audited.includes(name),
      knownFrom,
      knownDay,
    };
  });
  const singling = columns.filter(
    (column) =>
      !column.meaning && identityOf(column) === 'private' && !offered.includes(column) && column !== outcome,
  );
  if (singling.length)
    findings.notes.push(
      `Not used, as contact details or free text: ${listed(namesOf(singling).map(quoted), 8)}.`,
    );
  for (const name of audited) {
    if (
      !trainedOn &&
      !derived.has(name) &&
      !variables.some((each) => each.name === name) &&
      distinctCount(columnNamed(columns, name, 'protected')) > 0
    ) {
      findings.notes.push(
        `${quoted(name)} is different for nearly every student, so it makes no groups to audit.`,
      );
    }
  }
  return {
    variables: variables.sort((a, b) => byName(a.name, b.name)),
    settings: {
      categories,
      protected: audited,
      ignore,
      knownFrom: Object.fromEntries(stated),
      predictWithProtected,
    },
  };
}
