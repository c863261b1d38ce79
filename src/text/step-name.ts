import { message, type Message } from './message';

export type StepId =
  'data' | 'variables' | 'models' | 'decision' | 'fairness' | 'students' | 'patterns' | 'report';

export const stepName = (id: StepId): Message => message(`controls.step.${id}`);
