import { outcomeColumn } from '../build/outcome';
import { columnVariables, type VariableParts } from '../build/variables';
import type { Table } from '../read/table';
import { stated, USUAL_DATA } from '../recipe/defaults';
import { named } from '../roster/columns';
import { derive } from '../roster/derived';
import type { ByHand } from '../roster/person';
import type { DataSettings } from '../roster/resolved';
import type { Variable } from '../roster/roster';
import type { DataDraft, Derivation } from '../roster/settings';
import { stagesOf } from '../roster/stage';
import { Problem, reasonOf } from '../text/problem';
import { describeColumns } from './columns';
import { describeCourse } from './courses';
import { Inquiry, type ModelNeeds } from './inquiry';
import { mendsForOutcome } from './mends';
import { describePopulation, describeRecords } from './population';
import { obstacleOf, withMends } from './question';
import type { Reading } from './reading';
import {
  coverageOf,
  daysReached,
  describeLeaving,
  describeStages,
  describeUnit,
  noteLateColumns,
  stagesReached,
} from './stages';
import { describeTarget } from './target';
import { describeTerms } from './terms';
import { foldColumnOf } from './validation';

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
  const { terms, termDays, undated, newResources } = describeTerms(inquiry);
  const { population, where } = describePopulation(inquiry, terms);
  const { columns } = population;
  const timing = {
    stageUnit: describeUnit(inquiry, columns, termDays),
    markingDelay: { ...USUAL_DATA.markingDelay, ...draft.markingDelay },
  };
  const target = withMends(mendsForOutcome(inquiry, population, terms), () =>
    describeTarget(inquiry, population, terms, { ...timing, isDated: termDays > 0 }),
  );
  const outcome = outcomeColumn(population, target.outcome.column);
  const kind = target.outcome.passMark === undefined ? 'risk' : 'mark';
  const leaving = describeLeaving(inquiry, population, outcome);
  const folds = target.validation.foldColumn ?? foldColumnOf(columns)?.name;
  const design = [target.cohorts?.column, inquiry.draft.cohorts?.column, leaving?.name, folds].flatMap(
    (name) => (name && named(columns, name)) || [],
  );

  const general = {
    cohorts: target.cohorts,
    ...timing,
    otherColumns: { ...USUAL_DATA.otherColumns, ...stated(draft.otherColumns) },
    predictWithProtected: draft.predictWithProtected ?? USUAL_DATA.predictWithProtected,
  };
  const parts = {
    ...general,
    columns: describeColumns(inquiry, columns, { ...general, outcome, kind, design }),
  };
  const variables = columnVariables(population, parts);
  const hasTeaching = general.stageUnit === 'week' && (termDays > 0 || kind === 'mark');
  const settings: DataSettings = {
    ...target,
    ...parts,
    terms,
    takeProposals: draft.takeProposals,
    sameAs: draft.sameAs,
    knownResources: model?.resources,
    course: describeCourse(inquiry, population, target),
    where,
    leftAt: leaving?.name ?? null,
    isLeftAtProposed: !!leaving && !named([leaving], inquiry.draft.leftAt ?? ''),
    derived: describeDerived(inquiry, variables, parts),
    stages: describeStages(inquiry, termDays, variables, population.ids.length),
    opening: hasTeaching ? 'beforeTeaching' : 'enrolment',
  };
  for (const t of undated) terms[t].running!.days = daysReached(population, t, variables, stagesOf(settings));
  terms.forEach(
    ({ running }, t) => (reading.terms[t].covers = running && coverageOf(reading.terms[t], running.days)),
  );
  noteLateColumns(inquiry, variables, settings);
  describeRecords(inquiry, population, general.markingDelay.marksTable, newResources);
  return model ? { ...settings, stages: stagesReached(settings) } : settings;
}

/**
 * Makes every guess that the files and the draft leave to be made, and returns each as a proposal or a question.
 * Whatever stops it is returned beside all that was found up to there.
 */
export function describe(tables: Table[], draft: DataDraft, byHand: ByHand, model?: ModelNeeds): Reading {
  const inquiry = new Inquiry(tables, draft, byHand, model);
  try {
    const settings = settle(inquiry);
    return { ...inquiry.reading, settings };
  } catch (cause) {
    return { ...inquiry.reading, obstacle: obstacleOf(cause) };
  }
}
