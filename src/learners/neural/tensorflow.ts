import { setWasmPaths } from '@tensorflow/tfjs-backend-wasm';
import simd from '@tensorflow/tfjs-backend-wasm/dist/tfjs-backend-wasm-simd.wasm?url&inline';
import { enableProdMode, env, matMul, setBackend, tensor2d } from '@tensorflow/tfjs-core';
import type { Hold } from './products';

const hold: Hold = (values, rows, columns) => {
  const right = tensor2d(values, [rows, columns]);
  return {
    after(values, count) {
      const left = tensor2d(values, [count, rows]);
      const product = matMul(left, right);
      const result = product.dataSync() as Float32Array;
      left.dispose();
      product.dispose();
      return result;
    },
    release: () => right.dispose(),
  };
};

let started: Promise<Hold> | undefined;

/** Starts the SIMD backend from bytes in the page, because the page's policy forbids every fetch. */
export function startTensorFlow(): Promise<Hold> {
  if (started) return started;
  enableProdMode();
  env().set('WASM_HAS_MULTITHREAD_SUPPORT', false);
  env().platform.fetch = async () =>
    new Response(Uint8Array.from(atob(simd.split(',')[1]), (byte) => byte.charCodeAt(0)));
  const names = [
    'tfjs-backend-wasm.wasm',
    'tfjs-backend-wasm-simd.wasm',
    'tfjs-backend-wasm-threaded-simd.wasm',
  ];
  setWasmPaths(Object.fromEntries(names.map((name) => [name, name])), true);
  return (started = setBackend('wasm').then((isReady) => {
    if (!isReady)
      throw new Error('This browser cannot run the neural network, which needs WebAssembly with SIMD.');
    return hold;
  }));
}
