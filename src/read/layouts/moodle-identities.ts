import type { Column, Meaning } from '../table';
import { meaningOf, mostly, type Rules } from './shaping';

const RULES: Rules = [
  [/^(suspend|gesperrt|sospeso)/, 'never'],
  [/identifi|\bid\b|matricola|usuario|utilisateur|anmeldename/, 'id'],
  [/^(institu|istituz|depart|dipart|abteilung|afdeling|gr(ou|u|oe)p)/, 'background'],
];
/** What a site exports unless it has chosen other fields: the fourth and fifth are institution and department. */
const USUAL_FIELDS: Meaning[] = ['first-name', 'last-name', 'id', 'background', 'background', 'email'];

const isEmail = ({ values }: Column): boolean => mostly(values.slice(1), /@/);

/** It comes last, and holds one word or nothing. */
const isSuspended = (column: Column, fields: Column[]): boolean =>
  column === fields.at(-1) && column.values.length <= 2 && column.codes.includes(0);

function beginWithNames(fields: Column[]): boolean {
  const isName = ({ name, values }: Column): boolean =>
    meaningOf(name, RULES)?.endsWith('name') ?? !/\d/.test(values[1] ?? '0');
  return fields.length >= 2 && fields.slice(0, 2).every(isName);
}

/** What each column before the items means. A site's own fields may hold anything, and get no meaning. */
export function identityMeanings(fields: Column[]): (Meaning | undefined)[] {
  const areNamed = beginWithNames(fields);
  const areUsual = areNamed && fields.findIndex(isEmail) === USUAL_FIELDS.indexOf('email');
  return fields.map((column, position) => {
    const named = meaningOf(column.name, RULES);
    if (areNamed && position < 2)
      return named === 'first-name' || named === 'last-name' ? named : USUAL_FIELDS[position];
    if (isEmail(column)) return 'email';
    if (named) return named;
    if (isSuspended(column, fields)) return 'never';
    if (column.values.length > 0.9 * column.codes.length) return 'id';
    return areUsual ? USUAL_FIELDS[position] : undefined;
  });
}
