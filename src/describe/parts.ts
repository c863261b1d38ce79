import { outcomeColumn } from '../build/outcome';
import { type StudiedParts } from '../build/studied';
import { stated, USUAL_DATA } from '../recipe/defaults';
import { named } from '../roster/columns';
import type { FollowUp } from '../roster/history-settings';
import type { DataSettings } from '../roster/resolved';
import { describeColumns, type ColumnContext } from './columns';
import { finishingColumn } from './history/finishing';
import { describeFollowUp } from './history/follow-up';
import { askForLeavingDates } from './history/ask-leaving';
import { Inquiry } from './inquiry';
import { describeOutreach } from './outreach';
import { describeLeaving } from './stages';
import { type Target } from './target';
import type { Timing } from './unplaced';
import { foldColumnOf } from './validation';

/** Everything that decides which rows are studied, and the columns that shape the test. */
export function describeParts(
  inquiry: Inquiry,
  { students, ...target }: Target,
  terms: DataSettings['terms'],
  timing: Timing,
): { parts: StudiedParts; context: ColumnContext } {
  const { draft } = inquiry;
  const outcome = outcomeColumn(students, target.outcome.column);
  askForLeavingDates(inquiry, students, target.outcome);
  const leaving = describeLeaving(inquiry, students, outcome);
  const folds = named(students.columns, draft.validation?.foldColumn ?? '') ?? foldColumnOf(students.columns);
  const taken = [outcome, leaving, folds, named(students.columns, target.cohorts?.column ?? '')];
  const outreach = describeOutreach(inquiry, students.columns, taken);
  const contextWith = (followUp: FollowUp): ColumnContext => ({
    outreach,
    cohorts: target.cohorts,
    stageUnit: timing.stageUnit,
    markingDelay: timing.markingDelay,
    firstMarked: timing.firstMarked,
    otherColumns: { ...USUAL_DATA.otherColumns, ...stated(draft.otherColumns) },
    outcome,
    hasHistory: !!target.history,
    kind: target.outcome.passMark === undefined ? 'risk' : 'mark',
    design: [
      target.cohorts?.column,
      draft.cohorts?.column,
      leaving?.name,
      folds?.name,
      finishingColumn(followUp),
    ]
      .flatMap((name) => (name && named(students.columns, name)) || [])
      .filter((column) => column !== outcome),
  });
  const partsWith = (followUp: FollowUp): StudiedParts => ({
    ...target,
    terms,
    followUp,
    stageUnit: followUp.stays ? 'semester' : timing.stageUnit,
    predictWithProtected: draft.predictWithProtected ?? USUAL_DATA.predictWithProtected,
    leftAt: leaving?.name ?? null,
    columns: describeColumns(inquiry.aside(), students.columns, contextWith(followUp)),
  });
  const followUp = describeFollowUp(inquiry, students, partsWith(target.followUp), timing.isDated);
  return { parts: partsWith(followUp), context: contextWith(followUp) };
}
