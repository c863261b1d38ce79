import type { FeatureSetName } from '../../features/sets';
import type { Settings } from '../../learners/learner';
import type { Method } from '../../methods/methods';
import type { Stage } from '../../roster/roster';
import type { VariableSettings } from '../../variables/settings';
import type { Design } from './splits';

/** Everything that a fit depends on, besides the roster and its training rows. It is also the fit's cache key. */
export interface RunSpec extends Design {
  method: Method;
  stage: Stage;
  featureSet: FeatureSetName;
  settings: Settings;
  variables: VariableSettings;
  balanceClasses: boolean;
  /** Whether to predict the training rows too, each from a fit that left it out. A risk always needs that. */
  wantsHeldOut: boolean;
  /** Uses only the student tables' columns, so that the model can be written as a formula. */
  columnsOnly?: boolean;
}
