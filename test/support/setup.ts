import { tensorFlow } from '../../src/learners/neural/products';
import { Problem } from '../../src/text/problem';
import { worded } from '../../src/text/say';

tensorFlow.start = async () => (await import('../../src/learners/neural/tensorflow')).startTensorFlow();

// The core leaves wording to its hosts. Tests read a problem as its user would.
Object.defineProperty(Problem.prototype, 'message', {
  configurable: true,
  get() {
    return worded(this.reason);
  },
});
