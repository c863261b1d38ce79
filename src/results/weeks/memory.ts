// What a project remembers from week to week. It is written as it was shown, and never worked out again.
import type { Remedy } from '../../decide/settings';
import type { Fact } from '../../explain/fact';
import type { People, Person } from '../../roster/person';
import type { Marking } from '../../roster/resolved';
import type { Contact } from './contact';
import type { Returns } from './returns';

/** Everyone who has been in a recorded class, once for each term and course. The weeks refer to them by place. */
export interface Register extends People {
  /** The ids of their terms. */
  term: Int32Array;
  /** What tells one person's rows in a term apart. */
  classes: string[];
}

/** The user's word on whether someone is to be listed. */
export interface Verdict {
  isListed: boolean;
  reason: string;
}

/** How far some exports reach, by the term's first day as it then stood. */
export interface Timing {
  /** The last full week. */
  week?: number;
  /** The days of term that the exports cover, where anything in them is dated. */
  days?: number;
  /** The last of those days, as YYYY-MM-DD. */
  until?: string;
}

/** A change to the list that holds for the rest of a term, or until it is undone, with when it was made. */
export interface HandPick extends Verdict, Timing {
  term: number;
  person: Person;
  inClass: string;
}

/** One of the files behind a list, known by its contents. */
export interface Export {
  stamp: string;
  kind: 'class' | 'students' | 'activity' | 'marks' | 'other';
}

/** A stamp begins with its file's size, which can be compared without reading anything. */
export const sizeIn = (stamp: string): number => parseInt(stamp, 10);

/** Which exports a list came from, and how far they reach. */
export interface Occasion extends Timing {
  term: number;
  isRunning: boolean;
  exports: Export[];
}

/** One draw among students who all had the same chance, as places in the register. */
export interface Draw {
  pool: number[];
  drawn: number[];
  /** Parallel to `pool`: their scores when it was drawn, which a corrected export does not change. */
  scores?: Float32Array;
  /** How many contacts the record held when it was drawn. Gone once it is acted on, or the project is closed. */
  openFrom?: number;
  /** Set where it was drawn from earlier exports than its list's, which may since have brought the outcomes. */
  isCarried?: boolean;
}

/** A lottery for a list's last places. A list that is split has a draw for each part. */
export interface Lottery {
  seed: number;
  /** How many places went to those most in need, with no draw. */
  sure: number;
  /** In an office's records, whose term's id never changes, the latest time that they named. */
  period?: string;
  /** The first draws of those in them. Students who keep an earlier one are in an earlier record's. */
  draws: Draw[];
}

/** It outlasts switching the lottery off, and forgetting a week. */
export interface TermLottery {
  term: number;
  seed: number;
  /** How many times a draw that nobody had acted on was replaced by another, or by none. */
  redrawn: number;
}

/** Who has a student, in any term. */
export interface Assignment {
  person: Person;
  /** The id of a member of staff. */
  staff: number;
  isByHand?: boolean;
  /** Set for one who was first dealt for the latest list, until the project is closed. */
  isNew?: boolean;
}

/** The people among whom lists are dealt. */
export interface Team {
  staff: { id: number; name: string }[];
  assigned: Assignment[];
}

export interface WeekRecord extends Occasion, Marking {
  by: 'signs' | 'model';
  /** The stage that a model went by, and any remedy, under which no one score parts the list from the rest. */
  stage?: number;
  remedy?: Remedy;
  /** The class, as places in the register, the most concerning first. */
  members: Int32Array;
  /** Parallel to `members`: a model's risk, or the concern by signs. NaN where none was stated. */
  scores: Float32Array;
  /** Parallel to `members`, where a model gave risks: the points that were shown, before any bound. */
  percents?: Float32Array;
  /** Parallel to `members`: what tells whose values a newer export has changed. */
  checksums?: Int32Array;
  /** Parallel to `members`: each one's part of a split list, or −1 for one who could have no place, having been reached. */
  parts?: Int32Array;
  /** How many of the first members were listed before any change by hand, and how many of those, the last, by a rule alone. */
  chosen: number;
  byRule: number;
  /** For each of those, their work so far as a share of its marks. */
  work: Float32Array;
  lottery?: Lottery;
  /** The ids of the contacts by which students had been reached when the list first appeared. */
  reached?: string[];
  byHand: (Verdict & { student: number })[];
  facts: { student: number; facts: Fact[] }[];
  /** The columns of marks that most of the class had. */
  marked: string[];
  /** Set until the project is closed. Until then, the rest of the week's exports may yet be dropped. */
  isOfThisSitting?: boolean;
}

export interface Memory {
  students: Register;
  /** In the order in which they were shown. */
  weeks: WeekRecord[];
  picks: HandPick[];
  contacts: Contact[];
  returns?: Returns;
  team?: Team;
  lotteries?: TermLottery[];
  /** The keys of someone who left and someone who came, where the user has said that they are two people. */
  apart?: [string, string][];
}

export const NO_MEMORY: Memory = {
  students: { keys: [], identity: [], term: new Int32Array(), classes: [] },
  weeks: [],
  picks: [],
  contacts: [],
};

/** Those who were on the list as it was shown, as places in the register. */
export function listedIn({ members, chosen, byHand }: WeekRecord): Set<number> {
  const listed = new Set(members.subarray(0, chosen));
  for (const { student, isListed } of byHand) {
    if (isListed) listed.add(student);
    else listed.delete(student);
  }
  return listed;
}
