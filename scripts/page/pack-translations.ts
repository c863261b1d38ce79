import { deflateRawSync } from 'node:zlib';
import { runnerImport, type Plugin } from 'vite';
import type { Language } from '../../src/text/language';

const packed = (text: string): string => deflateRawSync(text, { level: 9 }).toString('base64');

const JOINED_PARTS = 'catalogueOf(parts)';

/** A translation is unpacked when its first entry is read. */
export const packTranslations = (): Plugin => ({
  name: 'pack-translations',
  apply: 'build',
  enforce: 'pre',
  transform: {
    filter: { id: /\/src\/text\/(?!en\/)[^/]+\/language\.ts$/ },
    async handler(code, id) {
      if (!code.includes(JOINED_PARTS)) throw new Error(`${id} must give its catalogue as ${JOINED_PARTS}`);
      const [{ catalogue }] = Object.values((await runnerImport<Record<string, Language>>(id)).module);
      const unpacking = `
        import { inflateSync, strFromU8, strToU8 } from 'fflate';
        const json = () => strFromU8(inflateSync(strToU8(atob('${packed(JSON.stringify(catalogue))}'), true)));
        let entries;`;
      const onDemand = 'new Proxy({}, { get: (_, id) => (entries ??= JSON.parse(json()))[id] })';
      return { code: unpacking + code.replace(JOINED_PARTS, onDemand), map: null };
    },
  },
});
