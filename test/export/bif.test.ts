import { expect, test } from 'vitest';
import { bifText } from '../../src/export/bif';

const textOf = (...nodes) =>
  bifText({
    nodes,
    network: { parents: nodes.map(() => []), tables: nodes.map(() => Float64Array.of(0.5, 0.5)) },
  });

test('a variable’s name is one word to bnlearn, and levels keep their signs', () => {
  const text = textOf(
    { label: 'Mid-term 1.5', levels: ['under −2.5', '−2.5 or more'] },
    { label: 'Mid term 1 5', levels: ['<35', '>=35'] },
  );
  expect(text.match(/(?<=^probability \( )\S+/gm)).toEqual(['Mid_term_1_5', 'Mid_term_1_5_2']);
  expect(text).toContain('{ under_-2.5, -2.5_or_more }');
  expect(text).toContain('{ lt_35, ge_35 }');
});

test('names in another script are kept in a comment of one line', () => {
  expect(textOf({ label: '性别\n}', levels: ['男', '女'] })).toContain('\n// 性别 }: 男; 女\nvariable x {');
});
