/** A matrix that stays with TensorFlow.js while others are multiplied by it. */
export interface Held {
  /** `left` has `rows` rows, one after another, as has the result, which the next call writes over. */
  after(left: Float32Array, rows: number): Float32Array;
  release(): void;
}

export type Hold = (values: Float32Array, rows: number, columns: number) => Held;

/** The workers supply `start`, so that the page's own bundle does not carry TensorFlow.js a second time. */
export const tensorFlow: { start?: () => Promise<Hold>; hold?: Hold } = {};
