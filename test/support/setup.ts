import { tensorFlow } from '../../src/learners/neural/products';

tensorFlow.start = async () => (await import('../../src/learners/neural/tensorflow')).startTensorFlow();
