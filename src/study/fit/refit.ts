import type { Roster } from '../../roster/roster';
import { fitMember } from './auto';
import { autoPool } from './auto-pool';
import { streamOf } from './fit';
import { fitModel, type FoldTask } from './fold';
import type { Member, Predictor } from './predictor';
import { prepareRows, withLimits } from './rows';
import { splitAt } from './splits';

/** All that a blend's held-out predictions decided: its predictor without the large parts. */
export type Outline = Omit<Predictor, 'preparation' | 'members'> & {
  members: Pick<Member, 'label' | 'share' | 'weight'>[];
};

export interface RefitTask extends FoldTask {
  outline?: Outline;
}

/** The predictor behind a fold. Given its outline, only the members' final fits are made again. */
export async function refit(roster: Roster, { spec, split, outline }: RefitTask): Promise<Predictor> {
  if (!outline || roster.saved) return fitModel(roster, { spec, split });
  const { train } = splitAt(roster, spec, spec.stage, split);
  const { preparation, training, rows } = withLimits(prepareRows(roster, spec, split, train));
  const members = autoPool(roster.outcome.kind, rows.length, preparation.columns.length).flatMap(
    (candidate) => {
      const blended = outline.members.find(({ label }) => label === candidate.label);
      const fitted =
        blended && fitMember(candidate, training, preparation.columns, streamOf(spec, split), false);
      return fitted ? [{ ...fitted.member, ...blended }] : [];
    },
  );
  // A project may have been saved by a release with another pool.
  if (members.length < outline.members.length) return fitModel(roster, { spec, split });
  return { ...outline, preparation, members };
}
