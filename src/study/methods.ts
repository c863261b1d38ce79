import type { FeatureSetName } from '../features/sets';
import { learners, type LearnerName } from '../learners/registry';
import type { Roster } from '../roster/roster';

export type Method = LearnerName | 'auto';

export const BASELINE = 'mean';

export const methodNames = ['auto', ...Object.keys(learners)] as Method[];

const auto = {
  label: 'Automatic blend',
  summary:
    'Blends a few unlike methods by how well each did on training students it had not seen, ' +
    'and falls back toward the average where there is no signal.',
  opacity: Infinity,
};

export const aboutMethod = (method: Method): typeof auto => (method === 'auto' ? auto : learners[method]);

/** Where under half of the latest term's activity is on known resources, their names are no use. */
export const usableSet = ({ matchedShare }: Roster, wanted: FeatureSetName): FeatureSetName =>
  matchedShare < 0.5 ? 'habits' : wanted;
