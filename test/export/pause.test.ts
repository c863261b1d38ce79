import { afterEach, expect, test, vi } from 'vitest';
import { csvFile } from '../../src/export/csv';
import { mapWithPauses } from '../../src/export/pause';

afterEach(() => vi.restoreAllMocks());

test('slow work is broken off, and its results stay in order', async () => {
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  const events = [];
  const results = await mapWithPauses([1, 2, 3], (item) => {
    now += 15;
    events.push(item);
    queueMicrotask(() => events.push('break'));
    return 2 * item;
  });
  expect(results).toEqual([2, 4, 6]);
  expect(events).toEqual([1, 2, 'break', 'break', 3, 'break']);
});

test('a CSV file that is written in parts loses no row', async () => {
  const rows = Array.from({ length: 1001 }, (_, row) => [row]);
  expect((await (await csvFile(['n'], rows)).text()).split('\r\n')).toEqual(['n', ...rows.map(String)]);
});
