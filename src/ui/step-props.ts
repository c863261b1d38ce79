import type { Results } from '../results/results';

export type StepProps = Results;
