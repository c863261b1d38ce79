import { message, type Message } from './message';

export type StepId =
  'data' | 'variables' | 'models' | 'decision' | 'fairness' | 'students' | 'outreach' | 'patterns' | 'report';

export const stepName = (id: StepId): Message => message(`controls.step.${id}`);
