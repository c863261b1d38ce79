import { rowsWhere } from '../../numeric/rows';
import { message } from '../../text/message';
import { columnFrom, rewritten, textAt } from '../dictionary';
import type { Accounts, Column, Meaning, Table } from '../table';
import type { Layout, Narrow } from './layout';
import { personId, SYSTEM_ORIGIN } from './moodle-log';
import { described, find, has, noted, where, without } from './shaping';

const MEANINGS = new Map<string, Meaning>([
  ['userid', 'id'],
  ['timecreated', 'time'],
  ['eventname', 'event'],
]);
/** These differ on nearly every row or single a person out, so they are not kept. */
const DROPPED = ['id', 'other', 'ip'];
const DONE_TO =
  /(user_graded|grade_deleted|user_enrolment_\w+|role_(un)?assigned|group_member_(added|removed)|submission_graded)$/;
const BY_STAFF =
  /(report_log(live)?.event.report_viewed|gradereport_grader.*|grading_(table|form)_viewed|submission_graded|course_(updated|restored|backup_created)|enrol_instance_\w+|course_(module|section)_(created|updated|deleted))$/;
/** A student can bring these on themselves, but on nobody else. */
const ON_ACCOUNT = /(grade_deleted|user_enrolment_\w+|role_(un)?assigned)$/;
const ACTIVITY_LEVEL = '70';
/** The site's front page is course 1, and 0 is no course. */
const FIRST_COURSE = 2;

/** Outside an activity, the context may be a person, so only the part of Moodle is named. */
function resourceOf(table: Table): Column[] {
  const [component, level, instance] = [/^component$/, /^contextlevel$/, /^contextinstanceid$/].map((name) =>
    find(table, name),
  );
  if (!component) return [];
  const isActivity = level ? where(level, (text) => text === ACTIVITY_LEVEL) : where(component, /^mod_/);
  const name = (row: number): string =>
    instance && isActivity(row)
      ? `${textAt(component, row)}: ${textAt(instance, row)}`
      : textAt(component, row);
  return [{ ...columnFrom('Resource', table.rowCount, name), meaning: 'resource' }];
}

function accountsIn(table: Table): Accounts {
  const [event, actor, affected, time] = [/^eventname$/, /^userid$/, /^relateduserid$/, /^timecreated$/].map(
    (name) => find(table, name),
  );
  const rowsOf = (names: RegExp): number[] => [...rowsWhere(table.rowCount, where(event, names))];
  const enrolments = rowsOf(/user_enrolment_(created|deleted)$/).map((row) => ({
    id: affected ? textAt(affected, row) : '',
    name: '',
    time: textAt(time!, row),
    isLeaving: textAt(event!, row).endsWith('deleted'),
  }));
  const isOnAnother = (row: number): boolean =>
    !!affected && !!personId(textAt(affected, row)) && textAt(affected, row) !== textAt(actor!, row);
  const staff = new Set(
    [...rowsOf(BY_STAFF), ...rowsOf(ON_ACCOUNT).filter(isOnAnother)].map((row) => textAt(actor!, row)),
  );
  return { staff: [...staff], withStaffRole: [], unlikeStudents: [], enrolments };
}

/** The table logstore_standard_log, whose column names are the same in every language. */
export const moodleDatabaseLog: Layout = {
  about: {
    id: 'moodleDatabaseLog',
    label: message('read.moodleDatabaseLog'),
    role: 'activity',
    overlaps: true,
  },
  recognises: (head) =>
    has(head, /^userid$/, /^timecreated$/, /^(eventname|crud|edulevel|contextlevel|contextinstanceid)$/) &&
    has(head, /^(eventname|action)$/),
  narrow: ({ words }) => new Map(DROPPED.map((name): [number, Narrow] => [words.indexOf(name), () => ''])),
  shape(read, head) {
    const events = without(
      read,
      { reason: message('read.systemEvents'), holds: where(find(read, /^origin$/), SYSTEM_ORIGIN) },
      { reason: message('read.doneToStudent'), holds: where(find(read, /^eventname$/), DONE_TO) },
      {
        reason: message('read.loggedInAs'),
        holds: where(find(read, /^realuserid$/), (id) => !!personId(id)),
      },
    );
    const shaped = described(events, (column, position) => {
      const meaning = MEANINGS.get(head.words[position]) ?? 'never';
      return meaning === 'id' ? { ...rewritten(column, personId), meaning } : { meaning };
    });
    const table = {
      ...shaped,
      accounts: accountsIn(read),
      columns: [...shaped.columns, ...resourceOf(shaped)],
    };
    const courses = find(table, /^courseid$/)?.values.filter((id) => Number(id) >= FIRST_COURSE) ?? [];
    return courses.length > 1
      ? noted(table, message('read.severalCourses', { count: courses.length }))
      : table;
  },
};
