// What Moodle's log shows of who is staff, and of when students came and went.
import { plain } from '../../text/spelling';
import { textAt } from '../dictionary';
import type { Accounts, Column } from '../table';
import { where } from './shaping';
import { unlikeStudents } from './unlike-students';

/** Each follows the actor's id in a description, and needs a right that students are not given. */
const STAFF_DEED =
  /^' (viewed the ((live )?log report|grader report|grading (table|form))|has graded the submission|manually graded|updated the course with|created a backup|restored (the|old) course|(created|updated|deleted) (the '\w+' activity|section|the instance of enrolment))/;
/** A student can bring these on themselves, by enrolling or leaving, but on nobody else. */
const DONE_TO_ACCOUNT =
  /^' (enrolled|unenrolled|assigned the role with id '(\d+)' to|deleted the grade with id '\d+' for) the user with id '(\d+)'/;
/** Roles 1 to 4 are a site's managers, course creators and teachers. */
const LAST_STAFF_ROLE = 4;

/** The same by their names, for a log with no descriptions. */
const EVENTS = {
  ofStaff: new RegExp(
    [
      '^(course (backup created|restored|updated|(module|section) (created|updated|deleted))|(grading (table|form)|grader report|(live )?log report) viewed|the submission has been graded)',
      '^(sauvegarde de cours creee|cours (restaure|modifie)|(module|section) de cours (cree|modifie|supprime)|(tableau|formulaire) d evaluation consulte)',
      '^(curso (restaurado|actualizado|atualizado)|(modulo|seccion|secao) d\\w+ curso (cread|criad|ac?tualizad|eliminad|excluid))',
      '^(kurs (wiederhergestellt|aktualisiert)|kurs(modul|abschnitt) (erstellt|angelegt|aktualisiert|geloscht))',
    ].join('|'),
  ),
  enrolled:
    /^(user enrolled|utilisateur inscrit|(usuario|utilizador|usuari) (matriculado|inscrito)|nutzer( in)? in kurs eingeschrieben|utente iscritto|gebruiker aangemeld in)/,
  unenrolled:
    /^(user unenrolled|utilisateur desinscrit|(usuario|utilizador|usuari) (desmatriculado|dado de baja))/,
  onAccount:
    /^(grade deleted|role (un)?assigned|note supprimee|role (attribue|retire)|rol (des)?asignado|papel atribuido|rolle zugewiesen)/,
};

/** Follows the id of someone who did what only staff can. */
export const BY_STAFF = '*';
/** The same, where they graded a student's work. */
export const GRADED = '#';

const GRADING = /^' (has graded the submission|manually graded)/;

/** What follows the actor's id, for a deed of staff. */
export function staffSign(deed: string): string | undefined {
  if (!STAFF_DEED.test(deed)) return undefined;
  return GRADING.test(deed) ? GRADED : BY_STAFF;
}

/**
 * The deed's first letter and the id of the account that it was done to, then the actor as staff if that is someone
 * else. Empty for any other deed.
 */
export function doneToAccount(deed: string, actor: string): string {
  const [, verb, role, id] = DONE_TO_ACCOUNT.exec(deed) ?? [];
  if (!verb) return '';
  const letter = Number(role) > LAST_STAFF_ROLE ? 'r' : verb[0];
  return letter + id + (id === actor ? '' : ` ${actor}${BY_STAFF}`);
}

export interface LogParts {
  time: Column;
  event: Column;
  actor?: Column;
  affected?: Column;
  /** Its cells are narrowed to an actor's id, or to "!" and what `doneToAccount` gives. */
  description?: Column;
}

const nameAt = (column: Column | undefined, row: number): string =>
  column ? textAt(column, row).replace(/^-$/, '') : '';
const actorIn = (narrowed: string): string => /(?:^| )(\d+)\D?$/.exec(narrowed)?.[1] ?? '';
const accountIn = (narrowed: string): string => narrowed.slice(2).split(' ')[0];

function byDescriptions({ time, affected }: LogParts, description: Column): Omit<Accounts, 'unlikeStudents'> {
  const { values, codes } = description;
  const isOfEnrolment = where(description, /^![eu]/);
  const enrolments: Accounts['enrolments'] = [];
  for (let row = 0; row < codes.length; row++) {
    if (!isOfEnrolment(row)) continue;
    const text = values[codes[row]];
    const name = nameAt(affected, row);
    enrolments.push({ id: accountIn(text), name, time: textAt(time, row), isLeaving: text[1] === 'u' });
  }
  const byStaff = values.filter((text) => text.endsWith(BY_STAFF) || text.endsWith(GRADED));
  return {
    staff: [...new Set(byStaff.map(actorIn))],
    withStaffRole: values.filter((text) => text.startsWith('!a')).map(accountIn),
    enrolments,
  };
}

function byEventNames({ time, event, actor, affected }: LogParts): Omit<Accounts, 'unlikeStudents'> {
  const [isOfStaff, isEnrolled, isUnenrolled, isOnAccount] = Object.values(EVENTS).map((names) =>
    where(event, (name) => names.test(plain(name))),
  );
  const staff = new Set<string>();
  const enrolments: Accounts['enrolments'] = [];
  for (let row = 0; row < event.codes.length; row++) {
    if (isOfStaff(row)) staff.add(nameAt(actor, row));
    const isOfEnrolment = isEnrolled(row) || isUnenrolled(row);
    const name = isOfEnrolment || isOnAccount(row) ? nameAt(affected, row) : '';
    if (!name) continue;
    if (name !== nameAt(actor, row)) staff.add(nameAt(actor, row));
    if (isOfEnrolment)
      enrolments.push({ id: name, name, time: textAt(time, row), isLeaving: isUnenrolled(row) });
  }
  return { staff: [...staff].filter(Boolean), withStaffRole: [], enrolments };
}

export function accountsIn(parts: LogParts): Accounts {
  const { actor, affected, event, description } = parts;
  const isDescribed = !!description?.values.some(Boolean);
  const idAt = (row: number): string =>
    isDescribed ? actorIn(textAt(description!, row)) : nameAt(actor, row);
  return {
    ...(isDescribed ? byDescriptions(parts, description!) : byEventNames(parts)),
    unlikeStudents: actor ? unlikeStudents({ actor, affected, event }, idAt) : [],
  };
}
