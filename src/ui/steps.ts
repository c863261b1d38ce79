import type { Component } from 'svelte';
import type { Evidence } from '../study/conduct';
import type { Study } from '../study/runner';
import DecisionStep from './decision/DecisionStep.svelte';
import FairnessStep from './fairness/FairnessStep.svelte';
import ModelsStep from './models/ModelsStep.svelte';
import PatternsStep from './patterns/PatternsStep.svelte';
import VariablesStep from './variables/VariablesStep.svelte';
import ReportStep from './report/ReportStep.svelte';
import StudentsStep from './students/StudentsStep.svelte';

export interface StepProps {
  study: Study;
  evidence: Evidence;
}

export interface Step {
  name: string;
  component: Component<StepProps>;
  /** A roster, or a study that has finished. */
  needs: 'roster' | 'results';
  /** Whether it fits models of its own, which a saved model rules out. */
  fits?: true;
}

/** The steps after Data, in the side bar's order. */
export const steps: Step[] = [
  { name: 'Variables', component: VariablesStep, needs: 'roster', fits: true },
  { name: 'Models', component: ModelsStep, needs: 'roster' },
  { name: 'Decision', component: DecisionStep, needs: 'results' },
  { name: 'Fairness', component: FairnessStep, needs: 'results' },
  { name: 'Students', component: StudentsStep, needs: 'results' },
  { name: 'Patterns', component: PatternsStep, needs: 'roster', fits: true },
  { name: 'Report', component: ReportStep, needs: 'roster' },
];
