import { transfer } from 'comlink';
import { readPart, type Helper } from '../src/read/in-parts';
import './problems';

export const partService: { readPart: Helper } = {
  async readPart(part) {
    const rows = await readPart(part);
    return transfer(
      rows,
      rows.columns.map(({ codes }) => codes.buffer),
    );
  },
};

export type PartService = typeof partService;
