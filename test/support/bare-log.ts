// A Moodle log with no descriptions, in which everything goes by names.
import { Random } from '../../src/numeric/random';
import { dayOf, isoDate } from '../../src/read/dates';
import { csv } from './study';

const HEADER = [
  'Heure',
  'Nom complet',
  'Utilisateur concerné',
  'Contexte',
  'Composant',
  'Nom de l’événement',
];
export const ENROLLED = 'Utilisateur inscrit dans un cours';
export const NAMES = Array.from({ length: 40 }, (_, i) => `Léa N${100 + i}`);

/** Days count from Monday, 6 November 2023. */
export const eventOf = (day, actor, name = 'Cours consulté', affected = '-') => ({
  day,
  actor,
  name,
  affected,
});

/** Each student comes on the first of the days, and on about half of the rest. */
export function visitsOf(names, from, until) {
  const random = new Random(1, 'visits');
  return names.flatMap((name) =>
    Array.from({ length: until - from }, (_, k) => eventOf(from + k, name)).filter(
      (_, k) => !k || random.uniform() < 0.5,
    ),
  );
}

/** The export of the events before a day. */
export function bareLog(events, until = Infinity) {
  const rows = events
    .filter(({ day }) => day < until)
    .map(({ day, actor, name, affected }) => [
      `${isoDate(dayOf('2023-11-06') + day)} 10:00:00`,
      actor,
      affected,
      'Cours: Algo',
      'Système',
      name,
    ]);
  return { 'log.csv': csv([HEADER, ...rows]) };
}
