// The reading, for a program. docs/command.md lists its keys.
import type { Question } from '../describe/question';
import { sourcesOf, stageOfModel } from '../model/model';
import { sum } from '../numeric/summary';
import { withAnswer } from '../project/changes';
import type { Inputs } from '../project/inputs';
import { writtenIn } from '../recipe/written';
import type { Roster, Stage } from '../roster/roster';
import type { OutcomeSettings } from '../roster/settings';
import { atRiskOf } from '../score/risks';
import { leaksAt } from '../study/jobs/variables/findings';
import { trialSpec } from '../study/variables/trial-model';
import { worded } from '../text/say';
import { warnings } from './account';
import type { Opened } from './open';

/** Each column that predicts, after the leak guard, and the first stage at which it does. */
export function predictorsOf({
  inputs: { model },
  read: { roster },
  readiness: { recipe },
}: Opened): Map<string, Stage> {
  const first = new Map<string, Stage>();
  if (!roster || !recipe || recipe.isBySigns) return first;
  const isUsedAt = (stage: Stage): ((name: string) => boolean) => {
    if (model)
      return (name) => sourcesOf([stageOfModel(model, stage.number)]).some((source) => source.name === name);
    const leaks = leaksAt(roster, trialSpec({ roster, recipe }), stage);
    return (name) => !leaks.has(name);
  };
  for (const stage of roster.stages) {
    const waiting = roster.variables.filter(
      ({ name, use, knownFrom }) => use === 'predictor' && knownFrom <= stage.number && !first.has(name),
    );
    if (!waiting.length) continue;
    const isUsed = isUsedAt(stage);
    for (const { name } of waiting) if (isUsed(name)) first.set(name, stage);
  }
  return first;
}

/** A later question takes the first choice of each earlier one for granted. */
function questionsJson(inputs: Inputs, questions: Question[]): object[] {
  let assumed = inputs;
  return questions.map(({ kind, text, evidence = [], summary = [], choices }) => {
    const answered = choices.map((choice) => withAnswer(assumed, choice));
    assumed = answered[0] ?? assumed;
    return {
      kind,
      text: worded(text),
      evidence: [...evidence, ...summary].map(worded),
      choices: choices.map(({ label }, i) => ({ label: worded(label), recipe: answered[i].draft })),
    };
  });
}

const outcomeJson = ({ column, atRisk, passMark, lowerIsBetter = false }: OutcomeSettings): object =>
  passMark === undefined ? { column, atRisk } : { column, atRisk, passMark, lowerIsBetter };

function countsOf(roster: Roster, passMark?: number): object {
  const known = atRiskOf(roster, passMark).filter(Number.isFinite);
  return {
    people: roster.progress?.byTerm ? roster.progress.students : new Set(roster.keys).size,
    withOutcome: known.length,
    atRiskCount: sum(known),
    protected: roster.variables.filter(({ isProtected }) => isProtected).map(({ name }) => name),
    stages: roster.stages.map(({ number }) => number),
    events: roster.activity ? sum(roster.activity.count) : 0,
  };
}

export function readingJson(opened: Opened): object {
  const { inputs, read, readiness } = opened;
  const { status, recipe, questions, obstacle } = readiness;
  const { outcome, roster, terms } = read;
  const listed = terms.flatMap(({ students }) => students?.keys ?? []);
  return {
    status,
    message: obstacle && worded(obstacle.text),
    questions: questionsJson(inputs, questions),
    recipe: status === 'ready' && !inputs.model ? writtenIn(recipe!) : inputs.draft,
    people: listed.length ? new Set(listed).size : undefined,
    outcome: outcome ? outcomeJson(outcome) : null,
    ...(roster && countsOf(roster, outcome?.passMark)),
    predictors:
      roster && Object.fromEntries([...predictorsOf(opened)].map(([name, { number }]) => [name, number])),
    test: recipe && (recipe.validation.test ?? []),
    proposals: read.proposals.map(({ path, evidence }) => ({ setting: path, text: worded(evidence) })),
    warnings: warnings(opened),
  };
}
