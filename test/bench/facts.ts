// How long the facts take for one very large class with no model, in a single thread.
import { outputs } from '../../src/export/outputs';
import { factsOf, profileOf } from '../../src/results/facts';
import { shortlistOf } from '../../src/results/shortlist';
import { exportsOf, rawClass, resultsBySigns } from '../support/raw-class';
import { say } from './measure';

async function time(work, run) {
  const start = performance.now();
  await run();
  say(work, `${Math.round(performance.now() - start)} ms`);
}

export async function facts() {
  const [size, days] = [100_000, 21];
  const results = await resultsBySigns(exportsOf(rawClass(1, { size, days, quizzes: 5 })), days);
  const list = await shortlistOf(results);
  await time('the class’s figures', () => profileOf(list, list.rows[0]));
  await time('the facts of 50', () => factsOf(list, list.rows.slice(0, 50)));
  await time('the facts of all', () => factsOf(list, list.rows));
  await time('the student list', () => outputs.list({ results, inputs: results.study.data.inputs }));
}
