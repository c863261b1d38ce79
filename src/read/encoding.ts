import { chardet } from 'jschardet';

/**
 * The detector's names, and TextDecoder's. A list of students gives the detector too little to choose among
 * legacy encodings: offered more, it takes Spanish names for Czech or Greek.
 */
const ENCODINGS: Record<string, string> = {
  ascii: 'utf-8',
  'utf-8': 'utf-8',
  'utf-8-sig': 'utf-8',
  'utf-16': 'utf-16le',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  cp1252: 'windows-1252',
};

/** The encoding of a file that begins with these bytes. */
export function encodingOf(bytes: Uint8Array): string {
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: Object.keys(ENCODINGS),
    compatNames: false,
    maxBytes: bytes.length || 1,
  });
  // The detector has one name for both byte-order marks.
  return encoding === 'utf-16' && bytes[0] === 0xfe ? 'utf-16be' : ENCODINGS[encoding ?? 'utf-8'];
}
