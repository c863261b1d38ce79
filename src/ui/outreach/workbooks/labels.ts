import type { Student } from '../../../outreach/workbooks/students';
import { nameIn } from '../../../results/weeks/register';

/** A name with the key that tells it from a namesake's. */
export function studentLabel({ people, row }: Student): string {
  const id = people.identity.find(({ kind, values }) => kind !== 'name' && values[row])?.values[row];
  return [nameIn(people, row), id].filter(Boolean).join(' · ') || people.keys[row];
}
