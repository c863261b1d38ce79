import {
  borneOut,
  checkRisks,
  FEWEST_IN_BAND,
  shownRisk,
  uncheckedRisks,
  type RiskCheck,
  type ShownRisk,
} from '../evaluate/risk-bands';
import { stageOfModel } from '../model/model';
import { pick, type Rows } from '../numeric/rows';
import { extent } from '../numeric/summary';
import { cached } from '../read/cache';
import type { Roster } from '../roster/roster';
import { statedRisk } from '../score/own-stage';
import { atRiskOf } from '../score/risks';
import { cohortsInTime } from '../study/fit/cohorts';
import { testedRows } from '../study/jobs/compare/scores';
import { risksOfRun, type Run } from '../study/runs';
import type { Study } from '../study/study';
import { runBehind, type Risks } from './risks';

export interface CheckedRisks extends RiskCheck {
  /** The cohort that they were checked on, where it was one. */
  cohort?: string;
}

/** A smaller cohort says less of the next one than all the tested students do. */
const FEWEST_IN_COHORT = 50;

function latestCohort(roster: Roster, tested: Rows): { rows: Rows; cohort?: string } {
  const cohorts = cohortsInTime(roster);
  // Tested stays have been narrowed to the latest list already.
  if (!cohorts || roster.progress?.byTerm) return { rows: tested };
  const latest = extent(pick(cohorts.of, tested))[1];
  const rows = tested.filter((row) => cohorts.of[row] === latest);
  const isEnough = latest >= 0 && rows.length >= Math.min(FEWEST_IN_COHORT, tested.length);
  return isEnough ? { rows, cohort: cohorts.names[latest] } : { rows: tested };
}

function checkOn({ roster, recipe, model }: Study, { spec }: Run, risks: Float64Array): CheckedRisks {
  const tested = testedRows(roster, risks);
  const behindModel = (model && stageOfModel(model, spec.stage.number).expected?.students) ?? 0;
  if (tested.length < FEWEST_IN_BAND) return uncheckedRisks(Math.max(behindModel, tested.length));
  const { rows, cohort } = latestCohort(roster, tested);
  const atRisk = pick(atRiskOf(roster, recipe.outcome.passMark), rows);
  return {
    ...checkRisks({ risks: pick(risks, rows), atRisk, groups: pick(roster.foldGroup, rows) }),
    cohort,
  };
}

export const checkOfRun = cached((run: Run, study: Study) => checkOn(study, run, risksOfRun(study, run)));

const checkOfList = cached((risks: Float64Array, study: Study, run: Run) => checkOn(study, run, risks));

/** How a list's risks fared on the tested students, at the stage of one of its runs. Stays are tested at all stages together. */
export const checkOf = (study: Study, list: Risks, run = list.run): CheckedRisks =>
  run === list.run || study.roster.progress?.byTerm
    ? checkOfList(list.risks, study, list.run)
    : checkOfRun(run, study);

/** A student's risk as the page and the list give it. */
export const shownRiskOf = (study: Study, list: Risks, row: number): ShownRisk =>
  shownRisk(checkOf(study, list, runBehind(list, row)), statedRisk(study.roster, list.risks, row));

const risksAt = cached((run: Run, study: Study) => risksOfRun(study, run));

/** NaN where everyone is given the same risk. */
function unboundedPercent(check: RiskCheck, risk: number): number {
  return Number.isNaN(risk) || check.least === check.most ? NaN : Math.round(100 * borneOut(check, risk));
}

/** A risk in whole points before it is bounded, since from “over 70%” to “over 60%” need be no fall. */
export const percentOf = (study: Study, list: Risks, row: number): number =>
  unboundedPercent(checkOf(study, list, runBehind(list, row)), statedRisk(study.roster, list.risks, row));

/** The same by an earlier stage's run. */
export const percentAt = (study: Study, run: Run, row: number): number =>
  unboundedPercent(checkOfRun(run, study), statedRisk(study.roster, risksAt(run, study), row));
