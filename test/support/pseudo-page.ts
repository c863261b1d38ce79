import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { vi } from 'vitest';
import { pseudoCatalogue } from './pseudo-language';

/** Builds the page with one more line in the registry: the pseudo-language, under German's locale. Gives its address. */
export async function pageWithPseudoLanguage(outDir) {
  const language = JSON.stringify({ name: 'Псевдо', locale: 'de-DE', catalogue: pseudoCatalogue() });
  const transform = (code, id) =>
    id.endsWith('src/text/registry.ts')
      ? `${code}\nimport { vocabulary } from './en/vocabulary';\nexport const pseudo = { ...${language}, vocabulary };`
      : undefined;
  // Otherwise it would be a development build, which is slow.
  vi.stubEnv('NODE_ENV', 'production');
  await build({
    logLevel: 'error',
    plugins: [{ name: 'pseudo-language', transform }],
    build: { outDir, minify: false },
  }).finally(vi.unstubAllEnvs);
  return pathToFileURL(join(outDir, 'index.html')).href;
}
