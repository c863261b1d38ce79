import type { ListSettings } from '../decide/settings';
import type { Method } from '../methods/methods';
import type { ResolvedNetwork } from '../networks/settings';
import type { DataSettings } from '../roster/resolved';
import type { Draft } from './schema';

type Stated = Required<
  Pick<Draft, 'seed' | 'featureSets' | 'methods' | 'settings' | 'classWeights' | 'variables' | 'minimumCount'>
>;

/** The method and the stage are left to the study's evidence where the user has not chosen them. */
export interface DecisionRecipe extends Omit<ListSettings, 'stage'> {
  method?: Method;
  stage?: number;
  inResults: boolean;
}

/** A draft with every default resolved, and without what is set aside. It holds no student. */
export interface Recipe
  extends
    DataSettings,
    Stated,
    Pick<Draft, 'workers' | 'notes' | 'alsoShown' | 'rules' | 'finalTest' | 'report'> {
  bestStage: { gainShare: number; last: number };
  decision: DecisionRecipe;
  network: ResolvedNetwork;
}
