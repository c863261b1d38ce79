import type { Component } from 'svelte';
import type { Evidence } from '../study/conduct';
import type { Study } from '../study/runner';
import ModelsStep from './models/ModelsStep.svelte';

export interface StepProps {
  study: Study;
  evidence: Evidence;
}

export interface Step {
  name: string;
  component: Component<StepProps>;
  /** A roster, or a study that has finished. */
  needs: 'roster' | 'results';
}

/** The steps after Data, in the side bar's order. */
export const steps: Step[] = [{ name: 'Models', component: ModelsStep, needs: 'roster' }];
