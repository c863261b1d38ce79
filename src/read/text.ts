import { detect } from 'jschardet';

/** Among more legacy encodings the detector has too little to go on: it took "José" for Hungarian. */
const ENCODINGS = ['utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'cp1252'];
const CHUNK_BYTES = 2 ** 21;
const SAMPLE_BYTES = 2 ** 14;

function decoderFor(bytes: Uint8Array): TextDecoder {
  const label = detect(bytes, { detectEncodings: ENCODINGS }).encoding?.toLowerCase() ?? 'no text';
  const ordered = label === 'utf-16' && bytes[0] === 0xfe ? 'utf-16be' : label;
  return new TextDecoder(ordered.replace('-sig', '').replace(/-([lb]e)$/, '$1'), { fatal: true });
}

/** A file's text in chunks, each with the share read. The detector is shown the first text that is not ASCII. */
export async function* textChunks(file: Blob): AsyncGenerator<[text: string, share: number]> {
  const ascii = new TextDecoder('utf-8', { ignoreBOM: true });
  let decoder: TextDecoder | undefined;
  const bytesFrom = (start: number, length: number): Promise<Uint8Array> =>
    file
      .slice(start, start + length)
      .arrayBuffer()
      .then((buffer) => new Uint8Array(buffer));
  let next = bytesFrom(0, CHUNK_BYTES);
  for (let start = 0; start < file.size; start += CHUNK_BYTES) {
    const bytes = await next;
    next = bytesFrom(start + CHUNK_BYTES, CHUNK_BYTES);
    const share = Math.min(1, (start + CHUNK_BYTES) / file.size);
    const plain = decoder ? '' : ascii.decode(bytes);
    // As many characters as bytes, none of them unreadable, is the quick sign of ASCII.
    const first =
      start && plain.length === bytes.length && !plain.includes('\uFFFD') ? -1 : plain.search(/[^\t-~]/);
    if (first >= 0) decoder = decoderFor(await bytesFrom(start + first - (first % 64), SAMPLE_BYTES));
    yield [decoder ? decoder.decode(bytes, { stream: share < 1 }) : plain, share];
  }
}
