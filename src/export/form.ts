// What makes a sheet easy to fill in. The workbook library writes no styles, panes or lists, so they are added to its XML.
import { utils } from '@e965/xlsx';
import { escapeUTF8 } from 'entities';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';

export interface FormColumn {
  /** In characters. */
  width: number;
  kind: 'given' | 'faint' | 'text' | 'date';
  /** Offered in a drop-down list. Anything else may be typed. */
  choices?: string[];
}

const [SHEET, STYLES] = ['xl/worksheets/sheet1.xml', 'xl/styles.xml'];
const [AS_TEXT, AS_DATE] = [49, 164];
const LAST_ROW = 1_048_576;
const HEADER_POINTS = 48;

/** Their places are their numbers. The first is a spreadsheet's default. */
const LOOKS = [
  { name: 'plain', format: 0, font: 0, fill: 0 },
  { name: 'given', format: 0, font: 0, fill: 0 },
  { name: 'faint', format: 0, font: 2, fill: 0 },
  { name: 'text', format: AS_TEXT, font: 0, fill: 2 },
  { name: 'date', format: AS_DATE, font: 0, fill: 2 },
  { name: 'heading', format: 0, font: 1, fill: 3 },
  { name: 'asking', format: 0, font: 1, fill: 4 },
];

const list = (tag: string, items: string[]): string =>
  `<${tag} count="${items.length}">${items.join('')}</${tag}>`;
const font = (parts: string): string => `<font>${parts}<name val="Calibri"/></font>`;
const fill = (colour: string): string =>
  `<fill><patternFill patternType="solid"><fgColor rgb="FF${colour}"/></patternFill></fill>`;
const SIDES = ['left', 'right', 'top', 'bottom'].map(
  (side) => `<${side} style="thin"><color rgb="FFCDD2DA"/></${side}>`,
);

const STYLE_SHEET = [
  '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>',
  '<styleSheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main">',
  list('numFmts', [`<numFmt numFmtId="${AS_DATE}" formatCode="d mmm yyyy"/>`]),
  list('fonts', ['<sz val="11"/>', '<b/><sz val="11"/>', '<sz val="8"/><color rgb="FF596270"/>'].map(font)),
  list('fills', [
    ...['none', 'gray125'].map((pattern) => `<fill><patternFill patternType="${pattern}"/></fill>`),
    ...['FFFBEB', 'F0F2F5', 'FDE9A9'].map(fill),
  ]),
  list('borders', [
    '<border><left/><right/><top/><bottom/><diagonal/></border>',
    `<border>${SIDES.join('')}<diagonal/></border>`,
  ]),
  list('cellStyleXfs', ['<xf numFmtId="0" fontId="0" fillId="0" borderId="0"/>']),
  list(
    'cellXfs',
    LOOKS.map(
      (look, place) =>
        `<xf numFmtId="${look.format}" fontId="${look.font}" fillId="${look.fill}" borderId="${Number(look.fill > 0)}" xfId="0"` +
        ' applyNumberFormat="1" applyFont="1" applyFill="1" applyBorder="1" applyAlignment="1">' +
        `<alignment vertical="top" wrapText="${Number(place > 0)}"/></xf>`,
    ),
  ),
  list('cellStyles', ['<cellStyle name="Normal" xfId="0" builtinId="0"/>']),
  '</styleSheet>',
].join('');

const styleOf = (name: string): number => LOOKS.findIndex((look) => look.name === name);

const FROZEN =
  '<sheetViews><sheetView workbookViewId="0"><pane xSplit="1" ySplit="1" topLeftCell="B2" activePane="bottomRight" state="frozen"/></sheetView></sheetViews>';

function dropDown({ choices }: FormColumn, place: number): string[] {
  if (!choices) return [];
  const letter = utils.encode_col(place);
  const items = escapeUTF8(choices.map((choice) => choice.replace(/[,"]/g, '')).join());
  return [
    `<dataValidation type="list" allowBlank="1" sqref="${letter}2:${letter}${LAST_ROW}"><formula1>"${items}"</formula1></dataValidation>`,
  ];
}

/** Dresses a workbook of one sheet, whose texts are all in its table of strings. */
export function asForm(bytes: Uint8Array, columns: FormColumn[]): Uint8Array<ArrayBuffer> {
  const parts = unzipSync(bytes);
  const widths = columns.map(
    ({ width, kind }, j) =>
      `<col min="${j + 1}" max="${j + 1}" width="${width}" customWidth="1" style="${styleOf(kind)}"/>`,
  );
  const styled = (cell: string, letters: string, row: string): string => {
    const { kind } = columns[utils.decode_col(letters)];
    const heading = kind === 'text' || kind === 'date' ? 'asking' : 'heading';
    return `${cell} s="${styleOf(row === '1' && kind !== 'faint' ? heading : kind)}"`;
  };
  const sheet = strFromU8(parts[SHEET])
    .replace(/<sheetViews>.*?<\/sheetViews>/, `${FROZEN}<cols>${widths.join('')}</cols>`)
    .replace('<row r="1"', `<row r="1" ht="${HEADER_POINTS}" customHeight="1"`)
    .replace(/<c r="([A-Z]+)(\d+)"/g, styled)
    .replace('<ignoredErrors>', (next) => list('dataValidations', columns.flatMap(dropDown)) + next);
  return zipSync({ ...parts, [SHEET]: strToU8(sheet), [STYLES]: strToU8(STYLE_SHEET) });
}
