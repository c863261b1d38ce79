import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { runnerImport, type Plugin, type UserConfig } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { defineConfig } from 'vitest/config';
import manifest from './package.json' with { type: 'json' };
import { leanDetector } from './scripts/page/lean-detector.ts';
import { packTranslations } from './scripts/page/pack-translations.ts';
import { packWorkers, workerBlocks } from './scripts/page/pack-workers.ts';

/** The folders of the packages that the page or its workers hold code from. A style sheet brings in the typeface unnoticed. */
const bundled = new Set(['node_modules/@fontsource-variable/inter']);

const noteBundled = (): Plugin => ({
  name: 'note-bundled-packages',
  renderChunk(_, { moduleIds }) {
    for (const id of moduleIds) bundled.add(/^\0?(.*node_modules\/(@[^/]+\/)?[^/]+)/.exec(id)?.[1] ?? '.');
    return null;
  },
});

/** Each distinct licence once, under the packages that carry it. */
function licences(): string {
  const byText = new Map<string, string[]>();
  for (const folder of ['.', ...[...bundled].filter((each) => each !== '.').sort()]) {
    const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
    const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
    const text =
      files.map((file) => readFileSync(`${folder}/${file}`, 'utf8').trim()).join('\n\n') ||
      `Licence: ${license}`;
    byText.set(text, [...(byText.get(text) ?? []), `${name} ${version}`]);
  }
  const all = [...byText].map(([text, names]) => `== ${names.join(', ')} ==\n\n${text}`).join('\n\n');
  return all.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
}

/** With no script, the page cannot tell the reader's language, so it speaks in every registered one. */
async function noScript(): Promise<string> {
  const codes = readFileSync('src/text/registry.ts', 'utf8').match(/\w+(?=\/language')/g)!;
  const lines = codes.map(async (code) => {
    const { module } = await runnerImport<{ locale: Record<string, string> }>(`./src/text/${code}/locale.ts`);
    return `<p lang="${code}">${module.locale['locale.needsScript']}</p>`;
  });
  return `<noscript>${(await Promise.all(lines)).join('')}</noscript>`;
}

function policyFor(html: string): string {
  const hashes = [...html.matchAll(/<script\b[^>]*>(.*?)<\/script>/gs)].map(
    ([, code]) => `'sha256-${createHash('sha256').update(code).digest('base64')}'`,
  );
  return [
    "default-src 'none'",
    // Workers run the code that they unpack, Arquero compiles its groupings, and Vega the reports' charts. TensorFlow.js needs WebAssembly.
    `script-src ${hashes.join(' ')} 'unsafe-eval' 'wasm-unsafe-eval'`,
    'worker-src blob:',
    "connect-src 'none'",
    "style-src 'unsafe-inline'",
    'img-src data: blob:',
    'font-src data:',
    "form-action 'none'",
    "base-uri 'none'",
  ].join('; ');
}

/** Adds the licences, and the policy that forbids requests. Scripts are allowed by hash, so it runs last. */
const finishPage = (): Plugin => ({
  name: 'finish-page',
  enforce: 'post',
  generateBundle: {
    order: 'post',
    async handler(_, bundle) {
      const page = bundle['index.html'];
      if (page.type !== 'asset') throw new Error('The build made no index.html');
      const html = page.source.toString();
      const [script] = /<script\b.*?<\/script>/s.exec(html)!;
      page.source = html
        // Vite puts it in the head. It runs as soon as it is read, so it must follow the styles and the body's start.
        .replace(script, '')
        .replace('<!-- script -->', () => script)
        .replace(
          '<!-- policy -->',
          `<meta http-equiv="Content-Security-Policy" content="${policyFor(html)}" />`,
        )
        .replace('<!-- no script -->', await noScript())
        .replace('<!-- version -->', `<meta name="generator" content="Earlymark ${manifest.version}" />`)
        .replace('<!-- workers -->', workerBlocks)
        .replace('<!-- licences -->', () => `<pre id="licences" hidden>${licences()}</pre>`);
    },
  },
});

const define = { 'import.meta.env.VERSION': JSON.stringify(manifest.version) };

/** The command's code, which goes beside the page. Only `open` is left to be installed, as it brings programs of its own. */
const command: UserConfig = {
  plugins: [leanDetector('command')],
  define,
  publicDir: false,
  ssr: { noExternal: true, external: ['open'] },
  build: {
    ssr: true,
    outDir: 'dist/command',
    target: 'node20',
    minify: true,
    reportCompressedSize: false,
    rollupOptions: {
      input: ['src/command/main.ts', 'src/command/thread.ts'],
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
};

const page = defineConfig({
  plugins: [svelte(), packWorkers(), packTranslations(), noteBundled(), viteSingleFile(), finishPage()],
  define,
  // Module workers do not start from file://.
  worker: { format: 'iife', plugins: () => [leanDetector('page'), noteBundled()] },
  build: { modulePreload: false, reportCompressedSize: false },
  test: {
    testTimeout: 60_000,
    // The default leaves one of two cores idle, and more journeys at once would starve each other's workers.
    maxWorkers: 2,
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['test/**/*.test.ts'],
          exclude: ['test/{browser,command}/**'],
          setupFiles: 'test/support/setup.ts',
          // Loading the core anew for each file would take a fifth of the time.
          isolate: false,
          restoreMocks: true,
          unstubGlobals: true,
          unstubEnvs: true,
        },
      },
      {
        extends: true,
        test: {
          name: 'browser',
          include: ['test/{browser,command}/**/*.test.ts'],
          // The command follows the environment's language.
          env: { LANGUAGE: 'en_GB' },
          testTimeout: 240_000,
          hookTimeout: 60_000,
          // Two journeys share the cores, and a script can act faster than any person.
          retry: 1,
        },
      },
    ],
  },
});

export default defineConfig(({ mode }) => (mode === 'command' ? command : page));
