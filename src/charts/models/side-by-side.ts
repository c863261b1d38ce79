import { decimal } from '../../text/format';
import { say } from '../../text/say';
import type { Row } from '../../text/table';
import type { Entries, RunSummary } from '../../wording/run-summary';
import type { Block } from '../block';

const MOST_MOVES = 10;

const rowsOf = (a: Entries, b: Entries, keys: string[]): Row[] =>
  keys.map((key) => {
    const [first, second] = [a, b].map((entries) => entries.get(key)?.value ?? '–');
    return { what: (a.get(key) ?? b.get(key))!.label, a: first, b: second, marked: first !== second };
  });

const inEither = (a: Entries, b: Entries): string[] => [...new Set([...a.keys(), ...b.keys()])];
const inBoth = (a: Entries, b: Entries): string[] => [...a.keys()].filter((key) => b.has(key));

/** The settings that differ, what each run found, and the few figures that moved most. */
export function sideBySide(a: RunSummary, b: RunSummary): Block[] {
  const table = (title: string, label: string, rows: Row[], hasChange = false): Block => ({
    table: {
      title,
      columns: [
        { key: 'what', label },
        { key: 'a', label: a.name },
        { key: 'b', label: b.name },
        ...(hasChange ? [{ key: 'change', label: say('models.change'), digits: b.digits }] : []),
      ],
      rows,
    },
  });
  // A method that only one run has is already listed as a change, so its own settings are not.
  const changes = [
    ...rowsOf(a.settings, b.settings, inEither(a.settings, b.settings)),
    ...rowsOf(a.tuning, b.tuning, inBoth(a.tuning, b.tuning)),
  ].filter(({ marked }) => marked);
  const shared = inBoth(a.figures, b.figures);
  const changeIn = (key: string): number => b.figures.get(key)!.estimate! - a.figures.get(key)!.estimate!;
  const moved = shared
    .filter((key) => decimal(changeIn(key), b.digits) !== decimal(0, b.digits))
    .sort((one, other) => Math.abs(changeIn(other)) - Math.abs(changeIn(one)));
  const moves = rowsOf(a.figures, b.figures, moved.slice(0, MOST_MOVES)).map((row, i) => ({
    ...row,
    change: changeIn(moved[i]),
  }));
  const found = rowsOf(a.results, b.results, inEither(a.results, b.results));
  return [
    say('models.runsDiffer', { settings: changes.length, moved: moved.length, shared: shared.length }),
    ...(changes.length ? [table(say('models.whatChanged'), say('models.setting'), changes)] : []),
    table(say('models.whatEachFound'), say('tables.result'), found),
    ...(moves.length ? [table(say('models.movedMost'), say('tables.result'), moves, true)] : []),
  ];
}
