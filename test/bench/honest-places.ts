// Whether what is stated of a split or drawn list is true of it.
import { mean } from '../../src/numeric/summary';
import { PROGRAMME_STUDY, programmeRecords, statedAndTrue } from '../support/programmes';
import { conducted } from '../support/study';

const LISTS = {
  whole: {},
  'split by size': { split: { column: 'Programme' } },
  'own capacities': { split: { column: 'Programme', places: { Arts: 40, Law: 15, Maths: 5 } } },
  'split, with a lottery': { split: { column: 'Programme' }, lottery: { sure: 0.5, reach: 2 } },
};

export async function splitLists(studies = 100) {
  const found = Object.fromEntries(Object.keys(LISTS).map((name) => [name, []]));
  for (let seed = 1; seed <= studies; seed++) {
    const { files, byId } = programmeRecords(seed);
    const results = await conducted(files, { ...PROGRAMME_STUDY, seed });
    for (const [name, settings] of Object.entries(LISTS))
      found[name].push(await statedAndTrue(results, byId, settings));
  }
  return Object.fromEntries(
    Object.entries(found).map(([name, all]) => {
      const average = (figureOf) => mean(all.map(figureOf));
      const row = {
        expected: average(({ expected }) => expected.estimate),
        caught: average(({ caught }) => caught),
        covered: average(({ expected, caught }) =>
          Number(expected.lower <= caught && caught <= expected.upper),
        ),
        statedRecall: average(({ recall }) => recall.stated),
        realRecall: average(({ recall }) => recall.real),
        statedGap: average(({ gap }) => gap.stated),
        realGap: average(({ gap }) => gap.real),
      };
      return [name, row];
    }),
  );
}

export const places = async () => console.table(await splitLists());
