import { ZipPassThrough } from 'fflate';

/** The CRC-32 of some bytes. fflate checks none when it unpacks, and gives one only as it packs. */
export function checksumOf(parts: Uint8Array[]): number {
  const entry = new ZipPassThrough('');
  entry.ondata = (): void => undefined;
  for (const part of parts) entry.push(part);
  entry.push(new Uint8Array(), true);
  return entry.crc >>> 0;
}
