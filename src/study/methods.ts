import { learners, type LearnerName } from '../learners/registry';

export type Method = LearnerName | 'auto';

export const BASELINE = 'mean';

export const methodNames = ['auto', ...Object.keys(learners)] as Method[];

const auto = {
  label: 'Automatic blend',
  summary:
    'Blends a few unlike methods by how well each did on training students it had not seen, ' +
    'and falls back toward the average where there is no signal.',
  opacity: Infinity,
  holdsRows: false,
};

export const aboutMethod = (method: Method): typeof auto => (method === 'auto' ? auto : learners[method]);
