import type { Component } from 'svelte';
import type { StepId } from '../text/step-name';
import DecisionStep from './decision/DecisionStep.svelte';
import FairnessStep from './fairness/FairnessStep.svelte';
import ModelsStep from './models/ModelsStep.svelte';
import OutreachStep from './outreach/OutreachStep.svelte';
import PatternsStep from './patterns/PatternsStep.svelte';
import VariablesStep from './variables/VariablesStep.svelte';
import ReportStep from './report/ReportStep.svelte';
import StudentsStep from './students/StudentsStep.svelte';
import type { StepProps } from './step-props';

export interface Step {
  id: StepId;
  component: Component<StepProps>;
  /** A roster, or a study that has finished. */
  needs: 'roster' | 'results';
  /** Whether it fits models of its own, which a saved model rules out. */
  fits?: true;
  /** Whether it has something to show with no finished term. */
  bySigns?: true;
}

/** The steps after Data. The side bar keeps this order within each of its groups. */
export const steps: Step[] = [
  { id: 'variables', component: VariablesStep, needs: 'roster', fits: true },
  { id: 'models', component: ModelsStep, needs: 'roster' },
  { id: 'decision', component: DecisionStep, needs: 'results' },
  { id: 'fairness', component: FairnessStep, needs: 'results', bySigns: true },
  { id: 'students', component: StudentsStep, needs: 'results', bySigns: true },
  { id: 'outreach', component: OutreachStep, needs: 'results', bySigns: true },
  { id: 'patterns', component: PatternsStep, needs: 'roster', fits: true },
  { id: 'report', component: ReportStep, needs: 'roster' },
];
