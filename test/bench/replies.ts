// How many good and bad replies of a language model the checker lets through.
import { judgeReplies } from '../../src/outreach/messages/replies';
import * as heldOut from '../support/held-out-replies';
import { BAD, GOOD } from '../support/model-replies';
import { say } from './measure';

const passes = ({ text, pattern }) => judgeReplies(text, [pattern], []).accepted.length > 0;

export function replies() {
  for (const [set, good, bad] of [
    ['development', GOOD, BAD],
    ['held out', heldOut.GOOD, heldOut.BAD],
  ]) {
    say(`${set}, good`, `${good.filter(passes).length} of ${good.length} pass`);
    const through = bad.filter(passes).map(({ fault }) => fault);
    say(`${set}, bad`, `${through.length} of ${bad.length} pass: ${through.join(', ')}`);
  }
}
