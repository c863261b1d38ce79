import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const inDocs = (folder, ending) =>
  readdirSync(folder)
    .filter((name) => name.endsWith(ending))
    .map((name) => join(folder, name));
const PAGES = ['README.md', 'CHANGELOG.md', ...inDocs('docs', '.md')];

const prose = (page) => readFileSync(page, 'utf8').replace(/```[^]*?```/g, '');

/** The anchors that GitHub gives a page's headings. */
const anchorsOf = (page) =>
  [...prose(page).matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );

const links = PAGES.flatMap((page) =>
  [...prose(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].map(([, path, anchor]) => ({
    page,
    file: path ? join(dirname(page), path) : page,
    anchor,
  })),
);

test('every link in the manual leads to a file, and to a heading if it names one', () => {
  const broken = links.filter(
    ({ file, anchor }) => !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor)),
  );
  expect(broken).toEqual([]);
});

test('the README links to every page', () => {
  const linked = links.filter(({ page }) => page === 'README.md').map(({ file }) => file);
  expect(inDocs('docs', '.md').filter((page) => !linked.includes(page))).toEqual([]);
});

test('every picture is shown on some page', () => {
  const linked = links.map(({ file }) => file);
  expect(inDocs('docs/pictures', '.png').filter((picture) => !linked.includes(picture))).toEqual([]);
});
