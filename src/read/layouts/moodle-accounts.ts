// What Moodle's log shows of who is staff, and of when students came and went.
import { textAt } from '../dictionary';
import type { Accounts, Column } from '../table';

/** Each follows the actor's id in a description, and needs a right that students are not given. */
const STAFF_DEED =
  /^' (viewed the ((live )?log report|grader report|grading (table|form))|has graded the submission|manually graded|updated the course with|(created|updated|deleted) (the '\w+' activity|section))/;
/** Roles 1 to 4 are a site's managers, course creators and teachers. */
const DONE_TO_ACCOUNT =
  /^' (enrolled|unenrolled|assigned the role with id '[1-4]' to) the user with id '(\d+)'/;

/** Follows the id of someone who did what only staff can. */
export const BY_STAFF = '*';

export const isStaffDeed = (deed: string): boolean => STAFF_DEED.test(deed);

/** The deed's first letter, and the id of the account that it was done to; empty for any other deed. */
export function doneToAccount(deed: string): string {
  const [, verb = '', id = ''] = DONE_TO_ACCOUNT.exec(deed) ?? [];
  return verb.slice(0, 1) + id;
}

/** @param description Its cells are narrowed to an actor's id, or to "!" and what `doneToAccount` gives. */
export function accountsIn(description: Column | undefined, time: Column, affected?: Column): Accounts {
  const { values = [], codes = [] } = description ?? {};
  const isOfEnrolment = values.map((text) => /^![eu]/.test(text));
  const enrolments: Accounts['enrolments'] = [];
  for (let row = 0; row < codes.length; row++) {
    if (!isOfEnrolment[codes[row]]) continue;
    const text = values[codes[row]];
    const name = affected ? textAt(affected, row) : '';
    enrolments.push({ id: text.slice(2), name, time: textAt(time, row), isLeaving: text[1] === 'u' });
  }
  return {
    staff: values.filter((text) => text.endsWith(BY_STAFF)).map((text) => text.slice(0, -1)),
    withStaffRole: values.filter((text) => text.startsWith('!a')).map((text) => text.slice(2)),
    enrolments,
  };
}
