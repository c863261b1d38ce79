// Takes the manual's screenshots from the built page, on the simulated samples.
import { simulateCourse } from '../src/samples/course';
import { launch, visit } from './support/page';

const browser = await launch();
const user = await visit(browser, { viewport: { width: 1280, height: 860 } });
await user.press(/^A simulated course/);
await user.finished();
await user.settled();
await user.page.screenshot({ path: 'docs/models.png' });

const newcomer = await visit(browser, { viewport: { width: 1280, height: 860 } });
await newcomer.drop(simulateCourse());
await newcomer.agree();
await newcomer.settled();
await newcomer.page.screenshot({ path: 'docs/data.png' });

const instructor = await visit(browser, { viewport: { width: 1280, height: 860 } });
await instructor.press(/^A simulated first term/);
await instructor.finished();
await instructor.press('Add next week’s exports');
await instructor.sees(/new on the list, /);
await instructor.page.locator('tbody th button').first().click();
await instructor.settled();
await instructor.page.screenshot({ path: 'docs/students.png' });
await browser.close();
