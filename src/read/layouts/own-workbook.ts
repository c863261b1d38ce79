// A caseload workbook is known by marks that are the same in every language, and outlast saving as CSV.
import { message } from '../../text/message';
import type { Table } from '../table';
import type { Layout } from './layout';

/** The columns to fill in. The heading of each ends in its number, as in "Date [EM1]". */
export const FIELDS = ['date', 'how', 'result', 'text', 'lookAgain', 'by'] as const;
export type FormField = (typeof FIELDS)[number];

export const markOf = (field: FormField): string => `[EM${FIELDS.indexOf(field) + 1}]`;

export const fieldOfHeading = (heading: string): FormField | undefined =>
  FIELDS.find((field) => heading.toUpperCase().includes(markOf(field)));

/** A row's reference: the list's day, and digests of the list, the student and the name that was filled in. */
export const REFERENCE = /^EM1-(\d{4})(\d\d)(\d\d)-([\da-z]+)-([\da-z]+)-([\da-z]+)$/i;

export const isOwnWorkbook = ({ layout }: Table): boolean => layout?.id === ownWorkbook.about.id;

export const ownWorkbook: Layout = {
  about: { id: 'caseload', label: message('workbooks.layout'), role: 'students' },
  isVerbatim: true,
  recognises: ({ names, rows }) =>
    names.some(fieldOfHeading) || rows.slice(0, 20).some((row) => row.some((cell) => REFERENCE.test(cell))),
  shape: (table) => table,
};
