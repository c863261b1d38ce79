import type { FeatureSetName } from '../features/sets';
import type { Method } from '../methods/methods';

/** One line of the chart by stage. */
export interface Series {
  method: Method;
  featureSet: FeatureSetName;
}

export const sameSeries = (a: Series, b: Series): boolean =>
  a.method === b.method && a.featureSet === b.featureSet;
