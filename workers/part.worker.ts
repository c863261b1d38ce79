import { expose, transfer } from 'comlink';
import { readPart, type Helper } from '../src/read/in-parts';
import './problems';

const service: { readPart: Helper } = {
  async readPart(part) {
    const rows = await readPart(part);
    return transfer(
      rows,
      rows.columns.map(({ codes }) => codes.buffer),
    );
  },
};

export type PartService = typeof service;

expose(service);
