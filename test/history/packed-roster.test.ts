import { isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';
import { packRoster, unpackRoster } from '../../workers/packed-roster';
import { openedReading, readingParcel } from '../../workers/parcel';
import { office, transcript } from '../support/office';
import { prepared, studyFrom } from '../support/study';

const files = { 'a.csv': transcript(office({ size: 40 }), 14) };
const { roster } = studyFrom(await prepared(files, { outcome: { column: 'Mark', passMark: 50 } }));
const sent = (each) => unpackRoster(structuredClone(packRoster(each)));

test('a packed transcript arrives as it was, and so again when it is sent on', () => {
  expect(roster.isOfEnrolments).toBe(true);
  expect(roster.variables.some(({ values }) => values.includes(NaN))).toBe(true);
  expect(sent(roster)).toEqual(roster);
  const nameless = { identity: [], keys: [] };
  expect(sent({ ...sent(roster), ...nameless })).toEqual({ ...roster, ...nameless });
});

test('a packed variable keeps more different values than two bytes can number', () => {
  const values = Float64Array.from({ length: 70_000 }, (_, row) => (row % 1000 ? row / 7 : NaN));
  expect(sent({ ...roster, variables: [{ ...roster.variables[0], values }] }).variables[0].values).toEqual(
    values,
  );
});

test('a long term’s students arrive as they were, beside a short term’s', () => {
  const termOf = (length) => {
    const keys = Array.from({ length }, (_, row) => `u${row >> 3}`);
    const classes = keys.map((_, row) => `c${row % 8}`);
    const ids = keys.map((key, row) => `${classes[row]}|${key}`);
    const identity = [ids, keys].map((values, i) => ({ name: `Id ${i}`, kind: 'id', values: [...values] }));
    return { id: length, students: { ids, keys, classes, identity } };
  };
  const read = { terms: [termOf(10), termOf(200_000)] };
  const parcel = readingParcel(read);
  expect(parcel.packedStudents.map(Boolean)).toEqual([false, true]);
  expect(isDeepStrictEqual(openedReading(structuredClone(parcel)), read)).toBe(true);
});
