import type { NameTerm } from '../project/terms';
import { say } from '../text/say';

export const nameTerm: NameTerm = (number, isRunning) =>
  isRunning ? say('project.runningTerm') : say('project.numberedTerm', { number });
