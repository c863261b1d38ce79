// Takes the manual's screenshot from the built page, on the simulated course.
import { launch, visit } from './support/page';

const browser = await launch();
const user = await visit(browser, { viewport: { width: 1280, height: 860 } });
await user.press(/^A simulated course/);
await user.finished();
await user.settled();
await user.page.screenshot({ path: 'docs/models.png' });
await browser.close();
