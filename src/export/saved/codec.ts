import { strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { hashText } from '../../numeric/random';
import type { SavedFormat } from '../../saved/model';
import { quoted } from '../../text/format';
import { Problem } from '../../text/problem';

const FORMAT_VERSION = 2;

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

export type SavedKind = 'model' | 'project';

const ABOUT = {
  model:
    'An Earlymark model, made for sharing. It holds no student’s row, name or id, and rests on only a few rounded sums of the class’s outcomes.',
  project: 'An Earlymark project. IT HOLDS STUDENT DATA.',
};

export function pack(kind: SavedKind, content: object): string {
  const text = JSON.stringify(content, replacer);
  const head = JSON.stringify({
    earlymark: FORMAT_VERSION,
    kind,
    about: ABOUT[kind],
    savedBy: import.meta.env?.VERSION,
    checksum: hashText(text),
  });
  return `${head.slice(0, -1)},"content":${text}}`;
}

export const damaged = (file: string, kind: string): Problem =>
  new Problem(
    `The ${kind} ${quoted(file)} is damaged or cut short, or was changed after it was saved. Use another copy, or save it again.`,
  );

/** Whether a JSON text says that it is a model, even if the rest of it is damaged. */
export const claimsToBeModel = (text: string): boolean => /"kind"\s*:\s*"model"/.test(text.slice(0, 200));

export function unpack(
  kind: SavedKind,
  text: string,
  file: string,
): { content: unknown; format: SavedFormat } {
  const envelope = v.object({
    earlymark: v.picklist([1, FORMAT_VERSION]),
    kind: v.literal(kind),
    checksum: v.number(),
    content: v.unknown(),
  });
  if (Number(/"earlymark"\s*:\s*(\d+)/.exec(text)?.[1]) > FORMAT_VERSION) {
    throw new Problem(
      `The ${kind} ${quoted(file)} was saved by a newer Earlymark. Open it with that version or a later one.`,
    );
  }
  try {
    const { earlymark, checksum, content } = v.parse(envelope, JSON.parse(text));
    const stored = JSON.stringify(content);
    if (hashText(stored) === checksum) return { content: JSON.parse(stored, reviver), format: earlymark };
  } catch {
    // Whatever the fault, the advice is the same.
  }
  throw damaged(file, kind);
}
