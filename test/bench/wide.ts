// Tables with more columns than students, and what waits for them.
import { compareRemedies } from '../../src/results/audits';
import { trialSpec } from '../../src/study/variables/trial-model';
import { withRecipe } from '../support/page';
import { conducted } from '../support/study';
import { wideTable } from '../support/wide';
import { inPage, saved, say, seconds } from './measure';

const STUDENTS = 300;

export async function wide() {
  say(
    'Columns',
    'remedies',
    'Choose',
    'how the predictors overlap',
    'a study that selects by lasso (seconds on one core)',
  );
  for (const width of [400, 1000, 4000]) {
    const { files, settings } = wideTable(STUDENTS, width);
    const { study, decision } = await conducted(files, settings);
    say(
      width,
      await seconds(() => compareRemedies(study, decision)),
      await seconds(() => study.run('structure', trialSpec(study))),
      await seconds(() => study.run('overlap', trialSpec(study))),
      await seconds(() => conducted(files, { ...settings, variables: { selection: 'lasso' } })),
    );
  }
}

/** Comparing the ways of filling blanks keeps every worker busy for long. */
export async function leaving() {
  const { files, settings } = wideTable(STUDENTS, 1000);
  const paths = await saved(withRecipe(files, settings));
  await inPage(async (user) => {
    const download = () => user.download('Download student list');
    await user.drop(paths).then(user.finished);
    await user.press('Variables').then(user.settled);
    await user.press('Gaps').then(user.settled);
    await user.page.evaluate(
      `document.querySelectorAll('main details').forEach((each) => (each.open = true))`,
    );
    await user.page.waitForTimeout(2000);
    await user.lap('While the view is at work', () => user.page.waitForTimeout(2000));
    await user.press('Data');
    await user.lap('The student list, on leaving it', download);
    await user.lap('Afterwards', () => user.page.waitForTimeout(2000));
  });
}
