import { caughtBySize, listOrder, listSize } from '../../decide/list';
import type { Remedy } from '../../decide/settings';
import { rowsWhere, type Rows } from '../../numeric/rows';
import type { Roster } from '../../roster/roster';
import { own } from '../../roster/settings';
import { hasOutcome } from '../fit/splits';
import type { Study } from '../runner';
import { fitRun, gather, type Run } from '../runs';
import type { RemedyTask } from './remedy';
import { atRiskOf, risksOf } from './risks';
import { decisionSpec, type DecisionSettings } from './settings';

/** Those with an outcome, each held out, and those still waiting for one. Each set fills the capacity. */
export interface Orders {
  tested: Rows;
  waiting: Rows;
  /** For each length of the tested list. */
  caught: Int32Array;
}

export interface Risks extends Orders {
  run: Run;
  risks: Float64Array;
  atRisk: Float64Array;
}

export interface ContactList extends Risks {
  settings: DecisionSettings;
  remedy: Remedy;
  sizes: { tested: number; waiting: number };
  flagged: Uint8Array;
}

export function orderStudents(
  roster: Roster,
  {
    scores,
    risks,
    seed,
    passMark,
  }: { scores: Float64Array; risks: Float64Array; seed: number; passMark?: number },
): Orders {
  const [tested, waiting] = [true, false].map((isTested) =>
    listOrder(
      rowsWhere(risks.length, (row) => !Number.isNaN(risks[row]) && hasOutcome(roster, row) === isTested),
      scores,
      risks,
      roster.ids,
      seed,
    ),
  );
  return { tested, waiting, caught: caughtBySize(tested, atRiskOf(roster, passMark)) };
}

export function baseRisks(
  study: Study,
  settings: Pick<DecisionSettings, 'method' | 'stage'>,
  signal?: AbortSignal,
): Promise<Risks> {
  const { roster, recipe } = study;
  const [spec, { passMark }] = [decisionSpec(study, settings), recipe.outcome];
  return study.cache.remembered(['risks', spec, passMark], async () => {
    const run = await fitRun(study, spec, signal);
    const risks = gather(roster, run.folds, ({ predictions, errors }) =>
      risksOf(predictions, errors, passMark),
    );
    return {
      run,
      risks,
      atRisk: atRiskOf(roster, passMark),
      ...(await study.run('orderStudents', { scores: risks, risks, seed: spec.seed, passMark }, { signal })),
    };
  });
}

/** What a remedy's fit depends on, besides its fold. */
export function remedyTask(
  study: Study,
  base: Risks,
  settings: DecisionSettings,
  remedy: RemedyTask['remedy'],
  rows: Rows,
): Omit<RemedyTask, 'fold'> {
  const { equalise, aim, bands } = settings;
  // Group cutoffs serve every length of list.
  const share =
    remedy === 'reduction' && rows.length
      ? Number((listSize(rows, base.risks, settings) / rows.length).toPrecision(2))
      : 0;
  return {
    spec: base.run.spec,
    remedy,
    equalise: equalise!,
    cuts: own(bands, equalise!),
    aim,
    share,
    passMark: study.recipe.outcome.passMark,
  };
}

function fairOrders(
  study: Study,
  base: Risks,
  settings: DecisionSettings,
  remedy: RemedyTask['remedy'],
  signal?: AbortSignal,
): Promise<Orders> {
  const [tested, waiting] = [base.tested, base.waiting].map((rows) =>
    remedyTask(study, base, settings, remedy, rows),
  );
  return study.cache.remembered(['remedy', tested, waiting.share], async () => {
    const { folds } = base.run;
    const options = { signal, cost: 1e-4 * base.risks.length };
    const parts = await Promise.all(
      folds.map((fold) =>
        study.run('remedyFold', { ...(fold.split === 'all' ? waiting : tested), fold }, options),
      ),
    );
    const scores = gather(study.roster, folds, (_, i) => parts[i]);
    return study.run(
      'orderStudents',
      { scores, risks: base.risks, seed: study.recipe.seed, passMark: tested.passMark },
      { signal },
    );
  });
}

/** The list under a remedy. Its length is the same under every remedy. */
export async function contactList(
  study: Study,
  settings: DecisionSettings,
  remedy = settings.remedy,
  signal?: AbortSignal,
): Promise<ContactList> {
  const base = await baseRisks(study, settings, signal);
  const applies = remedy !== 'none' && (settings.equalise || study.roster.saved);
  const orders = applies
    ? await fairOrders(
        study,
        base,
        { ...settings, equalise: settings.equalise ?? study.recipe.decision!.equalise! },
        remedy,
        signal,
      )
    : base;
  const sizes = {
    tested: listSize(base.tested, base.risks, settings),
    waiting: listSize(base.waiting, base.risks, settings),
  };
  const flagged = new Uint8Array(base.risks.length);
  for (const set of ['tested', 'waiting'] as const)
    for (const row of orders[set].subarray(0, sizes[set])) flagged[row] = 1;
  return { ...base, ...orders, settings, remedy: applies ? remedy : 'none', sizes, flagged };
}
