import { say } from '../../text/say';
import type { DataTable, Row } from '../../text/table';
import type { Entries, RunSummary } from '../../wording/run-summary';

const rowsOf = (a: Entries, b: Entries, keys: string[]): Row[] =>
  keys.map((key) => ({
    what: (a.get(key) ?? b.get(key))!.label,
    a: a.get(key)?.value ?? '–',
    b: b.get(key)?.value ?? '–',
  }));

const inEither = (a: Entries, b: Entries): Row[] => rowsOf(a, b, [...new Set([...a.keys(), ...b.keys()])]);

const inBoth = (a: Entries, b: Entries): Row[] =>
  rowsOf(
    a,
    b,
    [...a.keys()].filter((key) => b.has(key)),
  );

export function sideBySide(a: RunSummary, b: RunSummary): DataTable[] {
  const table = (title: string, label: string, rows: Row[]): DataTable => ({
    title,
    columns: [
      { key: 'what', label },
      { key: 'a', label: a.name },
      { key: 'b', label: b.name },
    ],
    rows,
  });
  // A method that only one run has is already listed as a change, so its own settings are not.
  const changes = [...inEither(a.settings, b.settings), ...inBoth(a.tuning, b.tuning)].filter(
    (row) => row.a !== row.b,
  );
  return [
    table(say('models.whatChanged'), say('models.setting'), changes),
    table(say('models.whatEachFound'), say('tables.result'), inEither(a.results, b.results)),
  ];
}
