import { createHash } from 'node:crypto';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import type { Plugin } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { defineConfig } from 'vitest/config';
import manifest from './package.json' with { type: 'json' };

/** Forbids every connection. Runs after the scripts are inlined, because it allows them by hash. */
function contentSecurityPolicy(): Plugin {
  return {
    name: 'content-security-policy',
    enforce: 'post',
    generateBundle(_, bundle) {
      const page = bundle['index.html'];
      if (page.type !== 'asset') throw new Error('The build made no index.html');
      const html = page.source.toString();
      const hashes = [...html.matchAll(/<script\b[^>]*>(.*?)<\/script>/gs)].map(
        ([, code]) => `'sha256-${createHash('sha256').update(code).digest('base64')}'`,
      );
      const policy = [
        "default-src 'none'",
        // Arquero compiles its joins, and TensorFlow.js runs on WebAssembly.
        `script-src ${hashes.join(' ')} 'unsafe-eval' 'wasm-unsafe-eval'`,
        'worker-src blob:',
        "connect-src 'none'",
        "style-src 'unsafe-inline'",
        'img-src data: blob:',
        "form-action 'none'",
        "base-uri 'none'",
      ].join('; ');
      const tag = `<meta http-equiv="Content-Security-Policy" content="${policy}" />`;
      page.source = html.replace('<!-- policy -->', tag);
    },
  };
}

export default defineConfig({
  plugins: [svelte(), viteSingleFile(), contentSecurityPolicy()],
  define: { 'import.meta.env.VERSION': JSON.stringify(manifest.version) },
  // Module workers do not start from file://.
  worker: { format: 'iife' },
  build: { modulePreload: false, reportCompressedSize: false },
  test: {
    testTimeout: 60_000,
    projects: [
      { extends: true, test: { name: 'unit', include: ['test/**/*.test.ts'], exclude: ['test/browser/**'], setupFiles: 'test/support/setup.ts' } },
      {
        extends: true,
        test: {
          name: 'browser',
          include: ['test/browser/**/*.test.ts'],
          testTimeout: 180_000,
          hookTimeout: 60_000,
          // Each journey's worker pool already fills the cores.
          fileParallelism: false,
        },
      },
    ],
  },
});
