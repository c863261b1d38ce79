import { parse, View } from 'vega';
import { compile } from 'vega-lite';
import { expect, test } from 'vitest';
import { fullSpec } from '../../src/charts/chart';
import { barChart, dotChart, gridChart, lineChart } from '../../src/charts/forms';
import { leadLines } from '../../src/charts/lead-lines';
import { stageAxis } from '../../src/charts/models/curves';
import { colours } from '../../src/charts/palette';
import { informationBlocks } from '../../src/charts/patterns/network';
import { cellParts, estimateCells, estimateColumn } from '../../src/text/table';

const viewOf = (chart, width = 600) =>
  new View(parse(compile(fullSpec(chart, 'light', width)).spec), { renderer: 'none' }).runAsync();
const columns = [
  { key: 'year', label: 'Year' },
  { key: 'name', label: 'Variable' },
  { key: 'value', label: 'Value', digits: 1 },
];

test('a blank cell does not move its column to the end of a grid', async () => {
  const rows = ['a', 'b'].flatMap((name) =>
    ['2020', '2021', '2022'].map((year) => ({ name, year, value: name + year === 'a2021' ? NaN : 1 })),
  );
  const view = await viewOf(gridChart({ title: '', columns, rows }, 'year', 'name', 'value'));
  expect(view.scale('x').domain()).toEqual(['2020', '2021', '2022']);
});

test('a rise has the contrasting colour only where it is bad news', async () => {
  const table = { title: '', columns, rows: [{ name: 'a', value: 2 }] };
  const drawn = async (isRiseBad) => (await viewOf(barChart(table, 'name', 'value', { isRiseBad }))).toSVG();
  expect(await drawn(true)).toContain(colours.contrast);
  expect(await drawn(false)).not.toContain(colours.contrast);
});

test('a legend of many methods wraps, and leaves the plot its width', async () => {
  const rows = Array.from({ length: 12 }, (_, i) => ({
    year: '2020',
    name: `Support vectors no. ${i}`,
    value: i,
  }));
  const view = await viewOf(
    lineChart({ title: '', columns, rows }, 'year', 'value', { series: 'name' }),
    400,
  );
  expect(view.width()).toBeGreaterThan(300);
});

test('rounding error is not drawn as information', () => {
  const fitted = { nodes: [{ label: 'Age' }, { label: 'Status' }], outcome: 1 };
  expect(informationBlocks(fitted, { information: [2e-16, 1] })).toEqual([]);
  expect(informationBlocks(fitted, { information: [0.1, 1] })[0].chart.rows).toEqual([
    { label: 'Age', bits: 0.1 },
  ]);
});

test('an interval is parted from a figure, and never from a user’s text', () => {
  const row = {
    name: 'Age (18 to 21)',
    ...estimateCells('value', { estimate: '5%', lower: '1%', upper: '9%' }),
  };
  expect(cellParts(row, { ...columns[1], digits: 0 })).toEqual([row.name]);
  expect(cellParts(row, estimateColumn('value', 'Value', 0))).toEqual(['5%', '(1% to 9%)']);
});

const textsOf = async (chart, width) =>
  [...(await (await viewOf(chart, width)).toSVG()).matchAll(/>([^<>]+)<\/t(?:ext|span)>/g)].map(
    ([, text]) => text,
  );

test('ticks differ however narrow the range, and a lone value has no trailing zeros', async () => {
  const shares = [columns[1], { key: 'value', label: 'Share', digits: 0, percent: true }];
  const rows = [
    { name: 'a', value: -0.011 },
    { name: 'b', value: 0.012 },
  ];
  const ticks = (await textsOf(dotChart({ title: '', columns: shares, rows }, 'name', 'value'))).filter(
    (text) => text.endsWith('%'),
  );
  expect(ticks).toContain('0.5%');
  expect(new Set(ticks).size).toBe(ticks.length);
  const lone = { title: '', columns, rows: [{ name: 'a', year: '2020', value: 22 }] };
  expect(await textsOf(dotChart(lone, 'name', 'value', { x: { scale: { zero: false } } }))).toContain('22');
  expect((await textsOf(gridChart(lone, 'year', 'name', 'value'))).join()).not.toMatch(/\.0+\b/);
});

const byStage = [{ key: 'stage', label: 'Stage', digits: 0 }, ...columns.slice(1)];

test('an axis names its stages, whatever their names hold', async () => {
  const stages = [
    { number: 0, kind: 'enrolment' },
    { number: 1, kind: 'named', name: "L'été\\]" },
  ];
  const rows = stages.map(({ number }) => ({ stage: number, value: 5 + number }));
  const chart = lineChart({ title: '', columns: byStage, rows }, 'stage', 'value', {
    x: stageAxis({ roster: { stages } }),
  });
  expect(await textsOf(chart)).toEqual(expect.arrayContaining(['At enrolment', "L'été\\]"]));
});

test('of many lines, only those that matter are named', async () => {
  const rows = [1, 2].flatMap((stage) =>
    Array.from({ length: 60 }, (_, i) => ({ stage, name: `Method ${i}`, value: i * stage })),
  );
  const looks = [3, 4].map((i) => ({ name: `Method ${i}`, colour: colours.accent, shape: 'circle' }));
  const texts = await textsOf(
    leadLines({ title: '', columns: byStage, rows }, 'stage', 'value', { series: 'name', looks }),
  );
  expect(texts.filter((text) => text.startsWith('Method'))).toEqual(['Method 4', 'Method 3']);
});

test('a long label of a row is parted, and not cut short', async () => {
  const name = 'Machine à vecteurs de support, totaux cumulés';
  const texts = await textsOf(
    dotChart({ title: '', columns, rows: [{ name, value: 1 }] }, 'name', 'value'),
    560,
  );
  expect(texts).not.toContain(name);
  expect(texts.join(' ')).toContain(name);
});

test('columns of a grid whose long names differ only at the end can be told apart', async () => {
  const names = [2021, 2022].map((year) => `The moment at which the prediction was made: Autumn ${year}`);
  const rows = names.map((year) => ({ year, name: 'a', value: 1 }));
  const texts = await textsOf(gridChart({ title: '', columns, rows }, 'year', 'name', 'value'));
  expect(texts.filter((text) => /^The moment.*Autumn 202\d$/.test(text))).toHaveLength(2);
});

test('a title longer than the chart is tall is parted', async () => {
  const label = 'Share of the students who left within one year of entry';
  const table = {
    title: '',
    columns: [columns[0], { ...columns[2], label }],
    rows: [{ year: '2020', value: 1 }],
  };
  expect(await textsOf(lineChart(table, 'year', 'value', { height: 180 }))).toEqual(
    expect.arrayContaining(['Share of the students who left', 'within one year of entry']),
  );
});

test('a name on two lines at the foot of a chart is lifted clear of the axis', () => {
  const name = 'The average of the whole class';
  const rows = [
    { year: '2020', name, value: 0.5 },
    { year: '2020', name: 'Model', value: 0.9 },
  ];
  const looks = ['Model', name].map((name) => ({ name, colour: colours.accent, shape: 'circle' }));
  const { spec } = leadLines({ title: '', columns, rows }, 'year', 'value', { series: 'name', looks });
  const [top, foot] = spec.layer.map(({ mark }) => mark).filter(({ type }) => type === 'text');
  expect(top.dy).toBe(0);
  expect(foot.dy + foot.lineHeight * (foot.text.length - 1)).toBeLessThanOrEqual(0);
});
