// Takes the manual's pictures from the built page, on the simulated samples.
import { simulateCourse } from '../src/samples/course';
import { launch, visit } from './support/page';

const browser = await launch();
const arrive = () => visit(browser, { viewport: { width: 1280, height: 760 }, reducedMotion: 'reduce' });

async function sample(name) {
  const user = await arrive();
  await user.press(name);
  await user.finished();
  return user;
}

/** Leaves out the guided path, which a user does not see on their own files. */
async function picture(user, name) {
  await user.page.addStyleTag({
    content:
      '[aria-label="Guided path"] { all: unset !important; height: 0 !important; visibility: hidden !important }',
  });
  await user.page.mouse.move(0, 0);
  await user.settled();
  await user.page.evaluate(() => scrollTo(0, 0));
  await user.page.screenshot({ path: `docs/pictures/${name}.png`, animations: 'disabled' });
}

const instructor = await sample(/^A simulated first term/);
await instructor.press('Add next week’s exports');
await instructor.sees(/new on the list, /);
await instructor.page.locator('tbody th button').first().click();
await picture(instructor, 'students');
await instructor.step('Outreach');
await instructor.type('Your name, to sign with', 'Your tutor');
await picture(instructor, 'messages');
await instructor.leave();

const newcomer = await arrive();
await newcomer.drop(simulateCourse());
await newcomer.sees('Question');
await picture(newcomer, 'data');
await newcomer.leave();

const learner = await sample(/^A simulated course/);
await learner.press('Show the answer');
await learner.settled();
await learner.page.screenshot({
  path: 'docs/pictures/path.png',
  clip: { x: 0, y: 0, width: 1280, height: 344 },
});
await picture(learner, 'models');
await learner.leave();

const office = await sample(/^A simulated institution/);
await office.step('Decision');
await picture(office, 'decision');
await office.step('Fairness');
await picture(office, 'fairness');
await browser.close();
