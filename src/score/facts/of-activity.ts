import type { Fact } from '../../explain/fact';
import { resourceSource, weekOf } from '../../features/resources';
import { namesOf } from '../../roster/columns';
import type { Roster } from '../../roster/roster';
import { plainWithoutType } from '../../text/spelling';
import type { Classmates } from './classmates';
import type { Finding } from './finding';
import { gapOf, rounded, standsOut } from './norm';
import { classVisitsOf, resourceName, unopenedBy, visitsOf, type ClassVisits, type Visits } from './visits';

/** A silence is long once it lasts so many days, and over so many times as long as the usual one. */
const LONG_SILENCES = [
  { days: 7, timesUsual: 2 },
  { days: 14, timesUsual: 1 },
];
/** A fall is sharp where a quarter is left of what the class's own change would leave, out of enough to tell. */
const FALL = { left: 0.25, fewestEvents: 10 };
/** A resource that nearly all have opened is worth a mention with no model. */
const NEARLY_ALL = 0.8;
const MOST_UNOPENED = 5;

export function silentFact(
  { norms, activity, isOfRegister }: ClassVisits,
  { idleDays, events }: Visits,
): Fact & { kind: 'silent' } {
  return {
    kind: 'silent',
    value: Math.max(0, activity.byDay ? idleDays : Math.floor(idleDays / 7)),
    unit: activity.byDay ? 'day' : 'week',
    isNever: events === 0 && norms.events.usual > 0,
    isOfRegister,
  };
}

function silence(ofClass: ClassVisits, own: Visits): Finding[] {
  const fact = silentFact(ofClass, own);
  const isLong = LONG_SILENCES.some(
    ({ days, timesUsual }) =>
      own.idleDays >= days && own.idleDays > timesUsual * ofClass.norms.idleDays.median,
  );
  return fact.isNever || isLong ? [{ fact, isClear: true, reach: 'mendable' }] : [];
}

function fall(
  { norms, stretch, firstDay, endDay, isOfRegister }: ClassVisits,
  { latest, before }: Visits,
): Finding[] {
  const usual = norms.latest.usual;
  const ofClass = Math.min(1, usual / norms.before.usual);
  const isSharp =
    !isOfRegister &&
    endDay - firstDay >= 2 * stretch &&
    before >= Math.max(FALL.fewestEvents, norms.before.usual / 2) &&
    latest <= FALL.left * ofClass * before &&
    latest <= usual / 2 &&
    usual > 0;
  if (!isSharp) return [];
  const figures = { value: rounded(latest), before: rounded(before), usual, days: stretch };
  return [{ fact: { kind: 'activityFall', ...figures }, isClear: true }];
}

function totals({ norms, activity, register, isOfRegister }: ClassVisits, own: Visits): Finding[] {
  const low = (measure: keyof Visits): { isClear: boolean; value: number; usual: number }[] => {
    const norm = norms[measure];
    if (!(gapOf(norm, own[measure], -1) > 0)) return [];
    // Counts have a long upper tail, which makes their spread say little of the low ones.
    const isClear = standsOut(norm, own[measure], -1) || own[measure] <= norm.usual / 3;
    return [{ isClear, value: rounded(own[measure]), usual: norm.usual }];
  };
  const attendance = low('sessions').map(({ isClear, ...figures }): Finding => ({
    fact: { kind: 'attendance', ...figures },
    isClear,
    sources: [resourceSource(activity.resources[register])],
  }));
  if (isOfRegister) return attendance;
  const unit = activity.byDay ? 'day' : 'week';
  const ofEffort = [
    ...low('active').map(({ isClear, ...rest }): Finding => ({
      fact: { kind: 'active', ...rest, unit },
      isClear,
    })),
    ...low('events').map(({ isClear, ...rest }): Finding => ({ fact: { kind: 'events', ...rest }, isClear })),
  ];
  // The two say much the same.
  const effort = ofEffort.find(({ isClear }) => isClear) ?? ofEffort[0];
  return effort ? [...attendance, effort] : attendance;
}

/** Work that is said to be missed is not also said to be unopened. */
function unopened(roster: Roster, ofClass: ClassVisits, row: number, missed: string[]): Finding[] {
  const said = missed.map(plainWithoutType);
  const lacked = unopenedBy(ofClass, row)
    .map((each) => ({ ...each, name: resourceName(roster, row, each.resource) }))
    .filter(({ name }) => !said.length || !said.includes(plainWithoutType(name)));
  if (!lacked.length) return [];
  return [
    {
      fact: { kind: 'unopened', items: namesOf(lacked).slice(0, MOST_UNOPENED), count: lacked.length },
      isClear: lacked.some(({ share }) => share >= NEARLY_ALL),
      sources: lacked.map(({ resource }) => resourceSource(ofClass.activity.resources[resource])),
    },
  ];
}

export function activityFindings(classmates: Classmates, row: number, missed: string[]): Finding[] {
  const { roster } = classmates.view;
  const { activity } = roster;
  if (activity?.unknown[row]) return [{ fact: { kind: 'activityUnknown' }, isClear: true }];
  const ofClass = classVisitsOf(classmates);
  if (!ofClass) return [];
  const own = visitsOf(ofClass, row);
  const silent = silence(ofClass, own);
  const lacked = unopened(roster, ofClass, row, missed);
  const joinedDay = ofClass.activity.joinedDay[row];
  if (joinedDay > 0) {
    // The class has had longer, so its totals are no yardstick.
    const joined: Finding = { fact: { kind: 'joined', week: weekOf(joinedDay) }, isClear: true };
    return joinedDay < classmates.view.endDay ? [...silent, ...lacked, joined] : [];
  }
  if (!own.events) return [...silent, ...totals(ofClass, own)];
  return [...(silent.length ? silent : fall(ofClass, own)), ...totals(ofClass, own), ...lacked];
}
