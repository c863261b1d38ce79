import { parse, View } from 'vega';
import { compile } from 'vega-lite';
import type { Block } from '../../charts/block';
import { fullSpec, type Chart } from '../../charts/chart';
import { currentLocale } from '../../text/locale';
import { termLabel, termMeaning } from '../../text/glossary';
import { say } from '../../text/say';
import { cellParts, type DataTable, type Row, type TableColumn } from '../../text/table';
import { answerableLines } from '../../wording/statements';
import { pause } from '../pause';
import type { ReportRequest, Section } from './section';
import { sectionSources } from './sections';
import { waitFor, writeIn, type Writing } from './writing';

const CHART_WIDTH = 660;
const TITLES = { summary: 'report.summaryTitle', technical: 'report.technicalTitle' } as const;

const STYLE = `
@page { margin: 14mm; }
body { max-width: 46rem; margin: 2rem auto; padding: 0 1rem; font: 10pt/1.4 system-ui, sans-serif; color: #1b232b; background: #fff; }
h1 { margin: 0; font-size: 1.6em; color: #0a639c; }
h2 { margin: 1.1em 0 0.3em; font-size: 1.2em; border-bottom: 1px solid #d9dee3; break-after: avoid; }
p, ul { margin: 0.4em 0; }
p:has(+ figure, + table) { break-after: avoid; }
figure { margin: 0.8em 0; break-inside: avoid; }
svg { display: block; max-width: 100%; height: auto; }
figcaption, caption { font-weight: 600; text-align: left; break-after: avoid; }
table { width: 100%; margin: 0.8em 0; border-collapse: collapse; font-size: 0.85em; font-variant-numeric: tabular-nums; }
th, td { padding: 0.2em 0.4em; border-bottom: 1px solid #d9dee3; text-align: left; overflow-wrap: break-word; }
td { white-space: pre-line; vertical-align: top; }
td:not(.number), .answerable { overflow-wrap: anywhere; }
td:first-child { min-width: 7rem; }
.answerable { margin: 0; font-weight: 600; }
.overleaf { margin-top: 3em; break-before: page; }
tr { break-inside: avoid; }
.number { text-align: right; }
td .quiet { display: inline-block; }
.quiet { color: #55616d; font-size: 0.9em; }
pre { columns: 2; font-size: 0.7em; white-space: pre-wrap; overflow-wrap: anywhere; }
@media print { body { max-width: none; margin: 0; padding: 0; font-size: 9.5pt; } }`;

const escaped = (text: string): string =>
  text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
const tag = (name: string, text: string, attributes = ''): string =>
  `<${name}${attributes}>${escaped(text)}</${name}>`;

function tableHtml({ title, columns, rows }: DataTable): string {
  const aligned = ({ digits }: TableColumn): string => (digits === undefined ? '' : ' class="number"');
  const cell = (row: Row, column: TableColumn): string => {
    const [text, interval] = cellParts(row, column);
    return `<td${aligned(column)}>${escaped(text)}${interval ? ` ${tag('span', interval, ' class="quiet"')}` : ''}</td>`;
  };
  const head = columns.map((column) => tag('th', column.label, aligned(column)));
  const body = rows.map((row) => `<tr>${columns.map((column) => cell(row, column)).join('')}</tr>`);
  return `<table>${tag('caption', title)}<thead><tr>${head.join('')}</tr></thead><tbody>${body.join('')}</tbody></table>`;
}

/** The drawing alone goes in: the SVG carries none of the chart's data. */
function* chartHtml(chart: Chart): Writing<string> {
  yield* waitFor(pause());
  const { spec } = compile(fullSpec(chart, 'light', CHART_WIDTH));
  yield* waitFor(pause());
  const view = new View(parse(spec), { renderer: 'none' });
  yield* waitFor(pause());
  const drawing = yield* waitFor(view.toSVG());
  view.finalize();
  return `<figure>${tag('figcaption', chart.title)}<div role="img" aria-label="${escaped(chart.title)}">${drawing}</div>${tag('p', chart.caption ?? '', ' class="quiet"')}</figure>`;
}

function* blockHtml(block: Block): Writing<string> {
  if (typeof block === 'string') return tag('p', block);
  if ('items' in block) return `<ul>${block.items.map((item) => tag('li', item)).join('')}</ul>`;
  return 'chart' in block ? yield* chartHtml(block.chart) : tableHtml(block.table);
}

function withGlossary(sections: Section[]): Section[] {
  const items = [...new Set(sections.flatMap(({ terms = [] }) => terms))]
    .map((name) => say('report.glossaryEntry', { term: termLabel(name), meaning: termMeaning(name) }))
    .sort(new Intl.Collator(currentLocale()).compare);
  return items.length
    ? sections.toSpliced(-1, 0, { title: say('report.glossary'), blocks: [{ items }] })
    : sections;
}

function* sectionsHtml(sections: Section[]): Writing<string> {
  const parts: string[] = [];
  for (const { title, blocks, code } of sections) {
    parts.push(tag('h2', title));
    for (const block of blocks) parts.push(yield* blockHtml(block));
    if (code) parts.push(tag('pre', code));
  }
  return parts.join('\n');
}

function* wholeHtml(request: ReportRequest): Writing<string> {
  const writings = sectionSources[request.form].map((source) => source(request));
  const found = yield* waitFor(
    Promise.all(writings.map((each) => (Array.isArray(each) ? each : writeIn(request.locale, each)))),
  );
  const sections = withGlossary(found.flat()).filter(({ blocks }) => blocks.length);
  const front = yield* sectionsHtml(sections.filter(({ isOverleaf }) => !isOverleaf));
  const overleaf = yield* sectionsHtml(sections.filter(({ isOverleaf }) => isOverleaf));
  const answerable = answerableLines(request.study).map((line) => tag('p', line, ' class="answerable"'));
  const heading = say(TITLES[request.form]);
  const made = say('report.madeBy', { version: import.meta.env.VERSION, today: Date.now() });
  return `<!doctype html><html lang="${currentLocale()}"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">${tag('title', heading)}<style>${STYLE}</style></head>
<body><main>${tag('h1', heading)}${answerable.join('')}${tag('p', made, ' class="quiet"')}${front}${overleaf && `<section class="overleaf">${overleaf}</section>`}</main></body></html>`;
}

/** One HTML file with no script, no link and no outside resource. */
export const reportHtml = (request: ReportRequest): Promise<string> =>
  writeIn(request.locale, wholeHtml(request));
