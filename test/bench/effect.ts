// Whether each design's intervals hold a planted effect, and what help in the past does to a model.
import { USUAL_LOTTERY } from '../../src/decide/settings';
import { sigmoid } from '../../src/numeric/logistic';
import { predictLinear } from '../../src/numeric/linear-model';
import { Random } from '../../src/numeric/random';
import { regress } from '../../src/numeric/regression';
import { mean } from '../../src/numeric/summary';
import { livedTerm } from '../support/lived-trial';
import { cutoff, holds, lottery, record } from '../support/trials';
import { say } from './measure';

const DESIGNS = [
  ['lottery of 24', lottery, 1000, { size: 24 }],
  ['lottery of 60', lottery, 1000, { size: 60 }],
  ['lottery of 60, few fail', lottery, 1000, { size: 60, base: -2.8 }],
  ['lottery of 1,000', lottery, 400, { size: 1000 }],
  ['lottery of 300, unequal chances', lottery, 400, { size: 300, chances: [0.15, 0.5, 0.8] }],
  ['lottery of 100, three rows each', lottery, 400, { size: 100, rows: 3 }],
  ['lottery of 300, failing students vanish', lottery, 400, { size: 300, lost: [0.2, 0.05] }],
  ['cutoff in 200', cutoff, 400, { size: 200 }],
  ['cutoff in 1,000', cutoff, 200, { size: 1000 }],
  ['cutoff in 1,000, steep curve', cutoff, 200, { size: 1000, slope: 14 }],
  ['cutoff in 5,000', cutoff, 100, { size: 5000 }],
];

function designs() {
  say(
    'design | runs | gave an effect | change held | contact held | success rate held | width | found | false effects',
  );
  for (const [name, design, runs, settings] of DESIGNS) {
    const [planted, none] = [0.4, 0].map((saves) =>
      record(
        Array.from({ length: runs }, (_, i) => design(new Random(name, saves, i), { ...settings, saves })),
      ),
    );
    const { given, change, ofContact, successRate, width, claims } = planted;
    say(name, runs, given, change, ofContact, successRate, width, claims, none.claims);
  }
}

const TERMS = 20;

async function lived() {
  say('lived terms with no effect | gave an effect | false effects | rise in the marks of those contacted');
  for (const [name, decision] of Object.entries({ lottery: { lottery: USUAL_LOTTERY }, cutoff: {} })) {
    const terms = [];
    for (let i = 0; i < TERMS; i++)
      terms.push(
        await livedTerm(new Random('lived', i), {
          size: 300,
          lift: 0,
          decision: { capacity: 0.3, ...decision },
        }),
      );
    const effects = terms.flatMap(({ found }) => found.findings[0].effect ?? []);
    const contacted = terms.flatMap(({ students }) => students.filter(({ isContacted }) => isContacted));
    const rise = mean(contacted.map(({ marks }) => marks[9] - marks[2]));
    say(name, effects.length, effects.filter(({ change }) => !holds(change, 0)).length, rise);
  }
}

const WEIGHTS = [0.9, 0.6, 0.4, 0.2, 0.1, 0, 0, 0];

/** @param unseen The weight of what staff can see and the model cannot. */
function classOf(random, rowCount, unseen) {
  const columns = WEIGHTS.map(() => new Float64Array(rowCount).map(() => random.normal()));
  const matrix = { rowCount, columns };
  return {
    matrix,
    risks: predictLinear({ intercept: -1.2, coefficients: Float64Array.from(WEIGHTS) }, matrix).map((odds) =>
      sigmoid(odds + unseen * random.normal()),
    ),
  };
}

const inOrder = (scores) => [...scores.keys()].sort((a, b) => scores[b] - scores[a]);

/** The top tenth are helped for certain, and half of the next fifth by lot. The next list is of a fifth. */
function training() {
  say('past students | help saves | unseen | trained on | next list’s true risk | its stated risk');
  for (const [size, saves, unseen] of [
    [200, 0.2, 0],
    [2000, 0.2, 0],
    [2000, 0.5, 0],
    [2000, 0.2, 1],
  ]) {
    const next = classOf(new Random('next'), 10_000, unseen);
    const figures = { 'no help given': [], everyone: [], 'those not drawn': [], 'those not contacted': [] };
    for (let i = 0; i < 60; i++) {
      const random = new Random('training', size, i);
      const { matrix, risks } = classOf(random, size, unseen);
      const places = new Float64Array(size);
      inOrder(risks.map((risk) => Math.log(risk / (1 - risk)) + 0.5 * random.normal())).forEach(
        (row, place) => (places[row] = place / size),
      );
      const inPool = (row) => places[row] >= 0.1 && places[row] < 0.3;
      const helped = places.map((place, row) =>
        Number(place < 0.1 || (inPool(row) && random.uniform() < 0.5)),
      );
      const luck = places.map(() => random.uniform());
      const fit = (name, share, weightOf) => {
        const values = risks.map((risk, row) => Number(luck[row] < risk * (1 - share * helped[row])));
        const model = regress(matrix, { kind: 'risk', values }, { weights: helped.map(weightOf), ridge: 1 });
        const stated = predictLinear(model, next.matrix).map(sigmoid);
        const listed = inOrder(stated).slice(0, stated.length / 5);
        figures[name].push([next.risks, stated].map((own) => mean(listed.map((row) => own[row]))));
      };
      fit('no help given', 0, () => 1);
      fit('everyone', saves, () => 1);
      fit('those not drawn', saves, (isHelped, row) => (inPool(row) ? 2 * (1 - isHelped) : 1));
      fit('those not contacted', saves, (isHelped) => 1 - isHelped);
    }
    for (const [name, all] of Object.entries(figures))
      say(`${size} | ${saves} | ${unseen} | ${name}`, ...[0, 1].map((k) => mean(all.map((each) => each[k]))));
  }
}

export async function effect() {
  designs();
  await lived();
  training();
}
