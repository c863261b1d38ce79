import { expect, test } from 'vitest';
import { shortlistOf } from '../../src/results/shortlist';
import { firstTerm } from '../../src/samples/first-term';
import { simulateClass, STORIES } from '../../src/samples/term-class';
import { opened, resultsFrom, studyFrom } from '../support/study';

const members = simulateClass(Object.keys(STORIES).length);

/** For each story: L where its student is listed, - where not, and a space where they are not in the class. */
async function standingsIn(round) {
  const files = round.files();
  const terms = [{ ...firstTerm.draft.terms[0], tables: files.map(({ name }) => ({ file: name })) }];
  const study = studyFrom(await opened(files, { terms }));
  const { flagged } = await shortlistOf(await resultsFrom(study));
  return members.map(({ id }) => '-L'[flagged[study.roster.ids.indexOf(id)]] ?? ' ');
}

test('the first term asks nothing, and its weeks show what the guided path says that they do', async () => {
  const weeks = await Promise.all([firstTerm, ...firstTerm.rounds.slice(0, -1)].map(standingsIn));
  const stories = Object.keys(STORIES).map((story, i) => [story, weeks.map((week) => week[i]).join('')]);
  expect(Object.fromEntries(stories)).toEqual({
    joinsLate: expect.stringMatching(/^ {2}\S{3}$/),
    leaves: 'LLL  ',
    goesQuiet: '-LLLL',
    recovers: expect.stringMatching(/^L.{3}-$/),
  });
});

test('no two of a large class share a name', () => {
  const names = simulateClass(900).map(({ firstName, lastName }) => `${firstName} ${lastName}`);
  expect(new Set(names).size).toBe(names.length);
});
