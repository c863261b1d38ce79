// How well the order by signs, which sees no outcome, ranks those who went on to fail.
import { rocArea } from '../../src/evaluate/ranking';
import { pick } from '../../src/numeric/rows';
import { mean } from '../../src/numeric/summary';
import { simulateCourse } from '../../src/samples/course';
import { atRiskOf } from '../../src/score/risks';
import { hasOutcome, presentRows } from '../../src/score/rows';
import { signsAt } from '../../src/score/signs';
import { checkRecipe } from '../../src/saved/recipe';
import { prepared } from '../support/study';
import { COURSES } from './accuracy';
import { publicCase } from './learners';
import { options, say } from './measure';

function areasByStage({ roster, recipe }, passMark = recipe.outcome.passMark) {
  const atRisk = atRiskOf(roster, passMark);
  return roster.stages.map((stage) => {
    const rows = presentRows(roster, stage).filter((row) => hasOutcome(roster, row));
    const { concern } = signsAt(roster, { stage, leftOut: [] });
    return rocArea(pick(concern, rows), pick(atRisk, rows)).value;
  });
}

const sayAreas = (name, stages, areas) =>
  say(name, ...areas.map((area, i) => `week ${stages[i]}: ${area.toFixed(2)}`));

const STAGES = [2, 4, 6, 8];
const CLASSES = 5;

export async function signs() {
  const simulated = [];
  for (const [i, shape] of COURSES.entries())
    for (let seed = 0; seed < CLASSES; seed++) {
      const files = simulateCourse({ ...shape, seed: 700 + CLASSES * i + seed, weeks: 10 });
      simulated.push(areasByStage(await prepared(files, { stages: STAGES })));
    }
  const means = STAGES.map((_, k) => mean(simulated.map((areas) => areas[k]).filter(Number.isFinite)));
  sayAreas(`${simulated.length} simulated courses`, STAGES, means);
  if (!options.peers) return;
  for (const name of ['moodle-course', 'textbook-course', 'practical-statistics', 'oulad']) {
    const { files, recipe } = publicCase(name);
    const data = await prepared(files, checkRecipe({ ...recipe, stages: STAGES }, name));
    sayAreas(name, STAGES, areasByStage(data));
  }
}
