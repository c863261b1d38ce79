import type { Evidence } from '../study/conduct';
import type { Study } from '../study/runner';

export interface StepProps {
  study: Study;
  evidence: Evidence;
}
