import { recordsOf } from '../build/records';
import { studiedIn } from '../build/studied';
import { columnVariables, type VariableParts } from '../build/variables';
import type { Table } from '../read/table';
import { derive } from '../roster/derived';
import type { ByHand } from '../roster/person';
import type { DataSettings } from '../roster/resolved';
import type { Variable } from '../roster/roster';
import type { DataDraft, Derivation } from '../roster/settings';
import { Problem, reasonOf } from '../text/problem';
import { tidy } from '../text/spelling';
import { describeLocked } from './cohorts';
import { describeColumns, reportOn } from './columns';
import { describeCourse } from './courses';
import { daysToDownload } from './coverage';
import { cautionAboutWeek, withCurrentStages } from './current-week';
import { firstMarked } from './first-marked';
import { checkStudied } from './history/follow-up';
import { reportHistory } from './history/report';
import { describeShape } from './history/shape';
import { Inquiry, type ModelNeeds, type Sighting } from './inquiry';
import { mendsForOutcome } from './mends';
import { describeSuccession } from './next-term';
import { describeParts } from './parts';
import { describePopulation, describeRecords } from './population';
import { obstacleOf, withMends } from './question';
import type { Reading } from './reading';
import { daysReached, describeResultsToCome } from './results-to-come';
import {
  coverageOf,
  describeDelays,
  describeStages,
  describeUnit,
  noteLateColumns,
  stagesReached,
} from './stages';
import { describeTarget } from './target';
import { describeTerms } from './terms';
import { describeTest } from './validation';

/** Adds to `variables` the derived columns that can be made, and gives those. */
function describeDerived(inquiry: Inquiry, variables: Variable[], settings: VariableParts): Derivation[] {
  return (inquiry.draft.derived ?? []).filter((derivation, place) => {
    try {
      variables.push(derive(derivation, variables, settings));
      return true;
    } catch (cause) {
      if (!(cause instanceof Problem)) throw cause;
      inquiry.setAside('derived', ['derived', place], reasonOf(cause));
      return false;
    }
  });
}

function settle(inquiry: Inquiry): DataSettings {
  const { draft, reading, model } = inquiry;
  describeSuccession(inquiry);
  describeShape(inquiry);
  const { terms, termDays, undated, newResources } = describeTerms(inquiry);
  reportHistory(inquiry);
  const { population: listed, where } = describePopulation(inquiry, terms);
  const stageUnit = describeUnit(inquiry, listed.columns, termDays);
  const timing = {
    stageUnit,
    markingDelay: describeDelays(inquiry, terms),
    isDated: termDays > 0,
    firstMarked: firstMarked(inquiry, listed, { termDays, stageUnit }),
  };
  const mends = mendsForOutcome(inquiry, listed, terms);
  const target = withMends(mends, () => describeTarget(inquiry, listed, terms, timing));
  const { students } = target;
  const { parts, context } = describeParts(inquiry, target, terms, timing);
  const { activity } = recordsOf(students, timing.markingDelay.marksTable, model?.resources, undefined);
  const studied = studiedIn(students, parts, inquiry.opened, activity);
  const { population } = studied;
  withMends(mends, () => checkStudied(inquiry, studied, parts));
  const workedOut = population.columns.slice(students.columns.length);
  reading.columns.push(...workedOut.map(reportOn));

  const cohorts = studied.periods ?? parts.cohorts;
  const design = [...context.design, ...workedOut.filter(({ name }) => name === cohorts?.column)];
  const general = {
    ...parts,
    isBySigns: target.isBySigns,
    lowMarksAreBest: draft.lowMarksAreBest,
    cohorts,
    intakes: studied.periods && parts.cohorts,
    locked: describeLocked(inquiry, cohorts),
    markingDelay: timing.markingDelay,
    otherColumns: context.otherColumns,
    outreach: context.outreach,
    columns: describeColumns(inquiry, [...students.columns, ...workedOut], { ...context, cohorts, design }),
  };
  const variables = columnVariables(population, general);
  const hasTeaching = general.stageUnit === 'week' && (termDays > 0 || context.kind === 'mark');
  const staged = {
    ...general,
    derived: describeDerived(inquiry, variables, general),
    stages: describeStages(inquiry, termDays, variables, studied),
    opening: hasTeaching ? ('beforeTeaching' as const) : ('enrolment' as const),
  };
  const settings: DataSettings = {
    ...staged,
    validation: describeTest(inquiry, studied, staged),
    takeProposals: draft.takeProposals,
    sameAs: draft.sameAs,
    knownResources: model?.resources,
    course: describeCourse(inquiry, students, { ...target, outreach: context.outreach }),
    where,
    termDays,
    isLeftAtProposed: !!parts.leftAt && tidy(parts.leftAt) !== tidy(inquiry.draft.leftAt ?? ''),
  };
  for (const t of undated) {
    const toDownload = target.isBySigns ? daysToDownload(inquiry, reading.terms[t]) : undefined;
    terms[t].running!.days = toDownload ?? daysReached(inquiry, studied, t, variables, settings);
  }
  settings.resultsToCome = describeResultsToCome(inquiry, studied, variables, settings);
  if (!model) settings.stages = withCurrentStages(settings);
  cautionAboutWeek(inquiry, settings);
  terms.forEach(
    ({ running }, t) => (reading.terms[t].covers = running && coverageOf(reading.terms[t], running.days)),
  );
  noteLateColumns(inquiry, variables, settings);
  describeRecords(inquiry, students, timing.markingDelay.marksTable, newResources);
  reading.notes.push(...reading.terms.flatMap(({ cautions }) => cautions));
  return model ? { ...settings, stages: stagesReached(settings) } : settings;
}

/**
 * Makes every guess that the files and the draft leave to be made, and returns each as a proposal or a question.
 * Whatever stops it is returned beside all that was found up to there.
 */
export function describe(
  tables: Table[],
  draft: DataDraft,
  byHand: ByHand,
  model?: ModelNeeds,
  sightings?: Sighting[],
): Reading {
  const inquiry = new Inquiry(tables, draft, byHand, model, sightings);
  try {
    const settings = settle(inquiry);
    return { ...inquiry.reading, settings };
  } catch (cause) {
    return { ...inquiry.reading, obstacle: obstacleOf(cause) };
  }
}
