import { learners } from '../../learners/registry';
import { Random } from '../../numeric/random';
import type { Roster } from '../../roster/roster';
import { fitModel, type FoldTask } from './fold';
import { seenBy, type Member, type Predictor } from './predictor';
import { prepareRows } from './rows';
import { splitAt } from './splits';

/** All that a blend's inner folds decided: its predictor without the large parts. */
export type Outline = Omit<Predictor, 'preparation' | 'members'> & { members: Omit<Member, 'model'>[] };

export interface RefitTask extends FoldTask {
  outline?: Outline;
}

/** The predictor behind a fold. Given its outline, only the members' final fits are made again. */
export async function refit(roster: Roster, { spec, split, outline }: RefitTask): Promise<Predictor> {
  if (!outline || roster.saved) return fitModel(roster, { spec, split });
  const { seed, method, stage, featureSet } = spec;
  const { preparation, training } = prepareRows(
    roster,
    spec,
    split,
    splitAt(roster, spec, stage, split).train,
  );
  const { matrix, outcome, weights } = training;
  const members = outline.members.map((member) => {
    // The stream that the first fit drew from.
    const random = new Random(seed, method, stage.number, featureSet, split, member.label, 'fit');
    const model = learners[member.method].fit(
      seenBy(member, matrix),
      outcome,
      weights,
      member.settings,
      random,
    );
    return { ...member, model };
  });
  return { ...outline, preparation, members };
}
