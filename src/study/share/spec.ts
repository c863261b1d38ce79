import type { Aim, ListSettings, Remedy } from '../../decide/settings';
import type { FeatureSetName } from '../../features/sets';
import type { Design } from '../fit/splits';
import type { VariableSettings } from '../../variables/settings';

export interface FairnessSpec {
  remedy: Exclude<Remedy, 'none'>;
  /** The protected column, and where its bands begin if the user has said. */
  equalise: string;
  cuts?: number[];
  aim: Aim;
  list: ListSettings;
}

/** Everything that a shared model depends on, besides the roster. */
export interface SharingSpec extends Design {
  /** One that names no resource, so that it serves any term. */
  featureSet: Extract<FeatureSetName, 'habits' | 'no-activity'>;
  variables: VariableSettings;
  passMark?: number;
  fairness?: FairnessSpec;
}
