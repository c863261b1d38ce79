/** Whole numbers from zero up, in as few bytes each as they need. */
export type Codes = Uint8Array<ArrayBuffer> | Uint16Array<ArrayBuffer> | Uint32Array<ArrayBuffer>;

/** Room for `length` numbers below `bound`. */
export function codesBelow(bound: number, length: number): Codes {
  return new (bound <= 2 ** 8 ? Uint8Array : bound <= 2 ** 16 ? Uint16Array : Uint32Array)(length);
}

/** A copy of numbers below `bound`, with room for `length` of them. */
export function asCodes(numbers: ArrayLike<number>, bound: number, length = numbers.length): Codes {
  const codes = codesBelow(bound, length);
  codes.set(numbers);
  return codes;
}
