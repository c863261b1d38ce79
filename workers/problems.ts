import { transferHandlers } from 'comlink';
import { Problem } from '../src/text/problem';

// Of an error, Comlink sends only the name, message and stack. Both ends import this, so that a reason gets through.
const usual = transferHandlers.get('throw')!;

transferHandlers.set('throw', {
  canHandle: usual.canHandle,
  serialize(thrown: { value: unknown }) {
    return thrown.value instanceof Problem ? [{ reason: thrown.value.reason }, []] : usual.serialize(thrown);
  },
  deserialize(sent: Partial<Pick<Problem, 'reason'>>) {
    if (sent.reason) throw new Problem(sent.reason);
    return usual.deserialize(sent);
  },
});
