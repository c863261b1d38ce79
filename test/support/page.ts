import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';

export const PAGE = pathToFileURL(resolve('dist/index.html')).href;

export function launch(args = []) {
  const executablePath = process.env.CHROMIUM ?? execFileSync('which', ['chromium']).toString().trim();
  return chromium.launch({ executablePath, args });
}

/** Writes File objects to a new folder, and gives their paths. */
export async function onDisk(files, folder = mkdtempSync(join(tmpdir(), 'earlymark-'))) {
  for (const file of files) writeFileSync(join(folder, file.name), new Uint8Array(await file.arrayBuffer()));
  return files.map(({ name }) => join(folder, name));
}

export const recipeFile = (recipe) =>
  new File([JSON.stringify({ earlymark: 2, ...recipe })], 'study.recipe.json');

/** The `terms` of a recipe for one finished term of these files. */
export const oneTerm = (files) => [{ name: 'Term 1', tables: files.map(({ name }) => ({ file: name })) }];

/** Some files, and a recipe that studies them as one term. */
export const withRecipe = (files, settings) => [...files, recipeFile({ terms: oneTerm(files), ...settings })];

/** Runs in the page, which gets to draw between the actions but hears from no worker. */
async function atOnce({ drops, buttons }) {
  for (const files of drops) {
    const dataTransfer = new DataTransfer();
    for (const [name, bytes] of files) dataTransfer.items.add(new File([bytes], name));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  }
  for (const name of buttons) {
    for (let turn = 0; turn < 20; turn++) await Promise.resolve();
    [...document.querySelectorAll('button')].find((button) => button.textContent.trim() === name).click();
  }
}

/** Opens the built page offline, with the few things that a user does to it. */
export async function visit(browser, { address = PAGE, ...options } = {}) {
  const context = await browser.newContext({
    offline: address.startsWith('file:'),
    locale: 'en-GB',
    viewport: { width: 1280, height: 720 },
    ...options,
  });
  // A headless browser dismisses its own file dialogs at once. Without them the page downloads, as it does in Firefox.
  await context.addInitScript('delete window.showSaveFilePicker; delete window.showOpenFilePicker');
  const page = await context.newPage();
  page.setDefaultTimeout(45_000);
  const folder = mkdtempSync(join(tmpdir(), 'earlymark-'));
  const [errors, requests] = [[], []];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on(
    'console',
    (message) => ['error', 'warning'].includes(message.type()) && errors.push(message.text()),
  );
  context.on(
    'request',
    (request) =>
      request.url() !== address && !/^(blob|data):/.test(request.url()) && requests.push(request.url()),
  );
  await page.goto(address);
  const button = (name) => page.getByRole('button', { name, exact: typeof name === 'string' }).first();
  const user = {
    page,
    folder,
    errors,
    requests,
    button,
    press: (name) => button(name).click(),
    /** Presses a button that is in a menu. */
    async pick(name) {
      await user.reveal(name);
      await user.press(name);
    },
    async drop(files) {
      await page
        .locator('input[type=file]')
        .first()
        .setInputFiles(typeof files[0] === 'string' ? files : await onDisk(files, folder));
    },
    /** Drops each list of files on the page and then presses any button named, all before a file can be read. */
    async dropThenPress(drops, name) {
      const contents = await Promise.all(
        drops.map((files) =>
          Promise.all(files.map(async (file) => [file.name, new Uint8Array(await file.arrayBuffer())])),
        ),
      );
      await page.evaluate(atOnce, { drops: contents, buttons: name ? [name] : [] });
    },
    pressAtOnce: (...buttons) => page.evaluate(atOnce, { drops: [], buttons }),
    async choose(name, files) {
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), user.press(name)]);
      await chooser.setFiles(await onDisk(files, folder));
    },
    async type(label, text) {
      await page.getByLabel(label, { exact: true }).fill(String(text));
      await page.keyboard.press('Tab');
    },
    select: (label, option) => page.getByLabel(label, { exact: true }).selectOption({ label: option }),
    open: (summary) => page.locator('summary', { hasText: summary }).first().click(),
    sees: (text) => page.getByText(text).first().waitFor(),
    async finished() {
      const question = page.locator('[data-choice]:enabled');
      await page.locator('main[data-finished]').or(question).first().waitFor({ timeout: 1_800_000 });
      if (await question.count())
        throw new Error(`The page asks: ${await page.locator('.asked h3').innerText()}`);
    },
    async run() {
      await user.press('Run');
      await user.finished();
    },
    /** Gives the likeliest answer to so many questions, or to all of them. There must be at least one. */
    async agree(questions = Infinity) {
      const choices = page.locator('[data-choice]');
      for (let given = 0; given < questions && (!given || (await choices.count())); given++) {
        await page.locator('[data-choice]:enabled').first().click();
        await page.locator('[data-choice]:disabled').first().waitFor({ state: 'detached' });
      }
    },
    /** Answers a question with a value of one's own. */
    async enter(label, text) {
      await page.getByLabel(label, { exact: true }).fill(String(text));
      await user.press(`Use it: ${label}`);
    },
    /** Waits until no analysis is pending and every chart is drawn. */
    settled: () =>
      page.evaluate(async () => {
        for (let calm = 0; calm < 3;) {
          await new Promise((resume) => setTimeout(resume, 15));
          calm = document.querySelector('[aria-busy=true], progress, figure:not(:has(svg, canvas, .warning))')
            ? 0
            : calm + 1;
        }
      }),
    async step(name) {
      await page.getByRole('navigation').getByRole('button', { name }).click();
      await user.settled();
    },
    async tab(name) {
      await page.getByRole('tab', { name, exact: true }).click();
      await user.settled();
    },
    answer: () => page.locator('main .answer').first().innerText(),
    /** Opens the menu that holds a button, if it is in one. */
    async reveal(name) {
      const held = page.getByRole('button', { name, exact: typeof name === 'string', includeHidden: true });
      await held.first().waitFor({ state: 'attached' });
      if (!(await held.first().isVisible()))
        await page.locator('.menu', { has: held }).first().getByRole('button').first().click();
    },
    async download(name) {
      await user.reveal(name);
      const [file] = await Promise.all([
        page.waitForEvent('download', { timeout: 600_000 }),
        user.press(name),
      ]);
      return new File([readFileSync(await file.path())], file.suggestedFilename());
    },
    results: async () => JSON.parse(await (await user.download('Download results')).text()),
    async leave() {
      await context.close();
      rmSync(folder, { recursive: true });
    },
  };
  return user;
}
