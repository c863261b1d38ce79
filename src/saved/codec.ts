import { strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { hashText } from '../numeric/random';
import { FORMAT } from '../recipe/schema';
import { problem, type Problem } from '../text/problem';

const ARRAYS = { Float64Array, Float32Array, Int32Array, Uint8Array };
const TAG = '$earlymark';

/** JSON cannot hold typed arrays, NaN or Infinity. Arrays go as their bytes, so that every digit survives. */
function replacer(_: string, value: unknown): unknown {
  if (typeof value === 'number' && !Number.isFinite(value)) return { [TAG]: ['Number', String(value)] };
  if (!ArrayBuffer.isView(value)) return value;
  const bytes = new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  return { [TAG]: [(value as Uint8Array)[Symbol.toStringTag], btoa(strFromU8(bytes, true))] };
}

function reviver(_: string, value: unknown): unknown {
  const tagged = (value as { [TAG]?: [keyof typeof ARRAYS | 'Number', string] } | null)?.[TAG];
  if (!Array.isArray(tagged)) return value;
  const [kind, text] = tagged;
  return kind === 'Number' ? Number(text) : new ARRAYS[kind](strToU8(atob(text), true).buffer);
}

export type SavedFormat = 1 | 2;
export type SavedKind = 'model' | 'project';

/** For someone who opens the file in an editor. It is part of the format, and so in no user's language. */
const ABOUT = {
  model: 'An Earlymark model, made small so that no student’s outcome can be worked out from it.',
  project: 'An Earlymark project. IT HOLDS STUDENT DATA.',
};

export function pack(kind: SavedKind, content: object): string {
  const text = JSON.stringify(content, replacer);
  const head = JSON.stringify({
    earlymark: FORMAT,
    kind,
    about: ABOUT[kind],
    savedBy: import.meta.env?.VERSION,
    checksum: hashText(text),
  });
  return `${head.slice(0, -1)},"content":${text}}`;
}

export const damaged = (file: string, kind: SavedKind): Problem => problem('saved.damaged', { file, kind });

/** Whether the start of a JSON text says that it is a model, even if the rest of it is damaged. */
export const claimsToBeModel = (start: string): boolean => /"kind"\s*:\s*"model"/.test(start);

/** A saved file's format, and its content, which has yet to be checked against that format's schema. */
export function unpack(
  kind: SavedKind,
  text: string,
  file: string,
): { format: SavedFormat; content: unknown } {
  const envelope = v.object({
    earlymark: v.picklist([1, 2]),
    kind: v.literal(kind),
    checksum: v.number(),
    content: v.unknown(),
  });
  if (Number(/"earlymark"\s*:\s*(\d+)/.exec(text)?.[1]) > FORMAT) throw problem('saved.newer', { file });
  try {
    const { earlymark, checksum, content } = v.parse(envelope, JSON.parse(text));
    const stored = JSON.stringify(content);
    if (hashText(stored) === checksum) return { format: earlymark, content: JSON.parse(stored, reviver) };
  } catch {
    // Whatever the fault, the advice is the same.
  }
  throw damaged(file, kind);
}
