import type { DataTable } from '../text/table';
import type { Chart } from './chart';

/** A paragraph, a bulleted list, a chart or a table. The page and the report both show these. */
export type Block = string | { items: string[] } | { chart: Chart } | { table: DataTable };
