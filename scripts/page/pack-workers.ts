// The workers' code is two fifths of the page. It goes last, deflated, so that the first screen does not wait for it.
import { basename } from 'node:path';
import { deflateRawSync } from 'node:zlib';
import type { Plugin } from 'vite';

/** A worker's whole script, so it must use nothing from this file. Calls that come before its code runs are held. */
function awaitCode(): void {
  const early: MessageEvent[] = [];
  async function run(base64: string): Promise<void> {
    const text = atob(base64);
    const bytes = new Uint8Array(text.length);
    for (let i = 0; i < bytes.length; i++) bytes[i] = text.charCodeAt(i);
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate-raw'));
    const code = await new Response(stream).text();
    onmessage = null;
    globalThis.eval(code);
    for (const { data, ports } of early.splice(0))
      dispatchEvent(new MessageEvent('message', { data, ports: [...ports] }));
  }
  // Comlink sends only objects.
  onmessage = (event): unknown =>
    typeof event.data === 'string' ? run(event.data).catch(reportError) : early.push(event);
}

/** Runs in the page, so it too must use nothing from this file. */
function startWorker(script: string, elementId: string): Worker {
  const worker = new Worker(script);
  const sendCode = (): void => worker.postMessage(document.getElementById(elementId)!.textContent);
  if (document.readyState === 'loading') addEventListener('DOMContentLoaded', sendCode);
  else sendCode();
  return worker;
}

const blocks = new Map<string, string>();

/** The elements that hold the workers' code, for the end of the page. */
export const workerBlocks = (): string =>
  [...blocks]
    .sort()
    .map(([id, base64]) => `<script type="text/plain" id="${id}">${base64}</script>`)
    .join('');

export const packWorkers = (): Plugin => ({
  name: 'pack-workers',
  apply: 'build',
  enforce: 'pre',
  transform(code, id) {
    if (!id.endsWith('?worker&inline')) return null;
    const [, literal] = /const jsContent = (".*");$/m.exec(code) ?? [];
    if (!literal) throw new Error(`Vite no longer inlines ${id} as expected`);
    const elementId = basename(id, '.ts?worker&inline');
    blocks.set(elementId, deflateRawSync(JSON.parse(literal), { level: 9 }).toString('base64'));
    const starter = `
      const script = URL.createObjectURL(new Blob([${JSON.stringify(`(${awaitCode})()`)}], { type: 'text/javascript' }));
      export default function () { return (${startWorker})(script, '${elementId}'); }`;
    return { code: starter, map: null };
  },
});
