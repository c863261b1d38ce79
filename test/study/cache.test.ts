import { expect, test, vi } from 'vitest';
import { JobCache } from '../../src/study/cache';

function counting(mostBytes) {
  const cache = new JobCache(mostBytes);
  const run = vi.fn(async () => new Float64Array(1000));
  return { cache, run, cached: cache.around(run) };
}

test('the order of an input’s keys does not matter', async () => {
  const { cached, run } = counting();
  await Promise.all([cached('job', { a: 1, b: { c: 2, d: 3 } }), cached('job', { b: { d: 3, c: 2 }, a: 1 })]);
  expect(run).toHaveBeenCalledOnce();
});

test('only what the latest four runs used is kept', async () => {
  const { cache, cached, run } = counting();
  for (let seed = 1; seed <= 20; seed++) {
    cache.startRun();
    await Promise.all([cached('job', 'shared'), cached('job', seed)]);
  }
  expect(run).toHaveBeenCalledTimes(21);
  run.mockClear();
  for (const input of ['shared', 20, 17, 16]) await cached('job', input);
  expect(run.mock.calls.map(([, input]) => input)).toEqual([16]);
});

test('past its size, the least recently used result goes', async () => {
  const { cached, run } = counting(20_000);
  for (const input of [1, 2, 1, 3, 1, 2]) await cached('job', input);
  expect(run.mock.calls.map(([, input]) => input)).toEqual([1, 2, 3, 2]);
});

test('a job is dropped only when all who wait for it have left, and a failure is tried again', async () => {
  const { cached, run } = counting();
  run.mockImplementationOnce(
    (_name, _input, { signal }) => new Promise((_, reject) => signal.addEventListener('abort', reject)),
  );
  const callers = [new AbortController(), new AbortController()];
  const results = Promise.allSettled(callers.map(({ signal }) => cached('job', 1, { signal })));
  const [[, , { signal }]] = run.mock.calls;
  expect(callers.map((caller) => (caller.abort(), signal.aborted))).toEqual([false, true]);
  await results;
  expect(await cached('job', 1)).toHaveLength(1000);
});
