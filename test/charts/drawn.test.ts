import { parse, View } from 'vega';
import { compile } from 'vega-lite';
import { expect, test } from 'vitest';
import { fullSpec } from '../../src/charts/chart';
import { barChart, gridChart, lineChart } from '../../src/charts/forms';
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
