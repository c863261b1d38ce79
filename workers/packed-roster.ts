// A long transcript's roster as it travels between threads: its columns repeat few values, so each is sent once.
import type { TermStudents } from '../src/build/term';
import { asCodes, type Codes } from '../src/read/codes';
import type { Naming, People } from '../src/roster/person';
import type { Roster, Variable } from '../src/roster/roster';

interface Packed<Value> {
  distinct: Value[];
  codes: Codes;
}

type PackedVariable = Omit<Variable, 'values'> & { values: Packed<number> };

type Texts = string[] | Packed<string>;

interface PackedNames {
  keys: Texts;
  identity: (Omit<Naming, 'values'> & { values: Texts })[];
}

export interface PackedRoster extends Omit<Roster, 'variables' | keyof PackedNames>, PackedNames {
  variables: PackedVariable[];
}

export interface PackedStudents extends PackedNames {
  ids: Texts;
  classes: Texts;
}

function packed<Value>(values: ArrayLike<Value>): Packed<Value> {
  const codeOf = new Map<Value, number>();
  const codes = new Uint32Array(values.length);
  for (let row = 0; row < codes.length; row++) {
    const value = values[row];
    if (row && Object.is(value, values[row - 1])) codes[row] = codes[row - 1];
    else codes[row] = codeOf.get(value) ?? codeOf.set(value, codeOf.size).size - 1;
  }
  return { distinct: [...codeOf.keys()], codes: asCodes(codes, codeOf.size) };
}

const textsIn = (texts: Texts): string[] =>
  Array.isArray(texts) ? texts : Array.from(texts.codes, (code) => texts.distinct[code]);

function numbersIn({ distinct, codes }: Packed<number>): Float64Array {
  const numbers = new Float64Array(codes.length);
  for (let row = 0; row < codes.length; row++) numbers[row] = distinct[codes[row]];
  return numbers;
}

/** How each variable came, so that the page can send it on without unpacking it. */
const asReceived = new WeakMap<Variable, PackedVariable>();

function unpackedOnUse(variable: PackedVariable): Variable {
  let values: Float64Array | undefined;
  const unpacked = {
    ...variable,
    get values(): Float64Array {
      return (values ??= numbersIn(variable.values));
    },
  };
  asReceived.set(unpacked, variable);
  return unpacked;
}

/** A list that equals the ids is replaced by them, since a message holds one array once. */
function packedTexts(texts: string[], ids: string[]): Texts {
  const areIds = texts.length === ids.length && texts.every((text, row) => text === ids[row]);
  return areIds ? ids : packed(texts);
}

const packedNames = ({ keys, identity }: People, ids: string[]): PackedNames => ({
  keys: packedTexts(keys, ids),
  identity: identity.map((naming) => ({ ...naming, values: packedTexts(naming.values, ids) })),
});

const namesIn = ({ keys, identity }: PackedNames): Pick<People, keyof PackedNames> => ({
  keys: textsIn(keys),
  identity: identity.map((naming) => ({ ...naming, values: textsIn(naming.values) })),
});

/** Its codes are its own, and may be handed over. */
function packedVariable(variable: Variable): PackedVariable {
  const received = asReceived.get(variable);
  if (!received) return { ...variable, values: packed(variable.values) };
  return { ...received, values: { ...received.values, codes: received.values.codes.slice() } };
}

export const packRoster = (roster: Roster): PackedRoster => ({
  ...roster,
  ...packedNames(roster, roster.ids),
  variables: roster.variables.map(packedVariable),
});

/** A variable is unpacked when it is first read. */
export const unpackRoster = (roster: PackedRoster): Roster => ({
  ...roster,
  ...namesIn(roster),
  variables: roster.variables.map(unpackedOnUse),
});

/** @param ids The roster's, which are usually the term's too. */
export const packStudents = (students: TermStudents, ids = students.ids): PackedStudents => ({
  ...students,
  ...packedNames(students, ids),
  ids: packedTexts(students.ids, ids),
  classes: packed(students.classes),
});

export const unpackStudents = (students: PackedStudents): TermStudents => ({
  ...students,
  ...namesIn(students),
  ids: textsIn(students.ids),
  classes: textsIn(students.classes),
});
