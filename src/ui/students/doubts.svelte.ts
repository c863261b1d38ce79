// What could make the list wrong. Each is said in a few words above it, and in full on request.
import { differencesOf } from '../../results/explain';
import { expectedOf, ranksBeyondChance, type Listing } from '../../results/listing';
import { bySigns, type BySigns } from '../../results/reach';
import type { Results } from '../../results/results';
import { checkOf } from '../../results/risk-check';
import type { Differences } from '../../score/differences';
import { byCourseOf } from '../../study/compare/by-course';
import type { ByCourse } from '../../study/jobs/compare/by-course';
import { isFlatRun } from '../../study/runs';
import type { MessageId } from '../../text/message';
import { say } from '../../text/say';
import { courseWarnings } from '../../wording/courses';
import { lateSentence } from '../../wording/decision';
import { signsSentence } from '../../wording/expected';
import { remedySentence } from '../../wording/remedy';
import { checkAnswer, missSentence } from '../../wording/risks';
import { differenceSentences, expectedSentence } from '../../wording/students';
import { Analysis } from '../state/analysis.svelte';

/** Each has its few words in the catalogue. */
type DoubtId = { [Id in MessageId]: Id extends `stepStudents.doubt.${infer Name}` ? Name : never }[MessageId];

export interface Doubt {
  id: DoubtId;
  text: string;
  /** Whether it is only something to know. */
  isMild?: boolean;
}

function ofError({ study, evidence }: Results, listing: Listing): Doubt[] {
  const { run } = listing;
  const expected = expectedOf(study, evidence, run.spec);
  const text = expectedSentence(study, run, expected, listing);
  if (isFlatRun(run)) return [{ id: 'byLot', text }];
  if (!expected) return [{ id: 'untested', text }];
  if (expected.beatsBaseline) return [];
  return [{ id: ranksBeyondChance(study, listing) ? 'onlyOrder' : 'guess', text }];
}

function ofRisks({ study }: Results, listing: Listing): Doubt[] {
  const check = checkOf(study, listing);
  const text = checkAnswer(check);
  if (!check.bands.length) return [{ id: 'unchecked', text, isMild: true }];
  if (check.least === check.most) return [{ id: 'allAlike', text }];
  return missSentence(check.bands) ? [{ id: 'corrected', text, isMild: true }] : [];
}

function ofOrder({ study }: Results, listing: Listing): Doubt[] {
  const doubts: Doubt[] = [];
  const late = lateSentence(study, listing);
  if (late) doubts.push({ id: 'late', text: late, isMild: true });
  if (listing.waiting.some((row) => study.roster.progress?.isOrderOnly[row]))
    doubts.push({ id: 'orderOnly', text: say('stepHistory.orderOnly'), isMild: true });
  if (listing.remedy !== 'none')
    doubts.push({ id: 'remedy', text: remedySentence(study, listing), isMild: true });
  return doubts;
}

function ofSigns(listing: Listing, signs: BySigns | undefined): Doubt[] {
  const text = signsSentence(listing, signs);
  if (!signs || !text) return [];
  if (listing.isBySigns) return [{ id: 'bySigns', text, isMild: true }];
  return signs.gain.upper < 0 && listing.remedy === 'none' ? [{ id: 'behindSigns', text }] : [];
}

/** A list by signs has no listing, and so none of these. */
export class ModelDoubts {
  readonly differences: Analysis<Differences>;
  private readonly courses: Analysis<ByCourse>;
  private readonly signs: Analysis<BySigns | undefined>;

  constructor(
    private readonly results: () => Results,
    private readonly listing: () => Listing | undefined,
  ) {
    this.differences = new Analysis((signal) =>
      listing()?.waiting.length ? differencesOf(results().study, listing()!, signal) : undefined,
    );
    this.signs = new Analysis((signal) => listing() && bySigns(results().study, listing()!, signal));
    this.courses = new Analysis((signal) =>
      listing() && results().study.roster.courses
        ? byCourseOf(results().study, listing()!.run, signal)
        : undefined,
    );
  }

  get isPending(): boolean {
    return this.differences.isPending || this.courses.isPending || this.signs.isPending;
  }

  /** The gravest first. */
  get all(): Doubt[] {
    const [results, listing] = [this.results(), this.listing()];
    if (!listing) return [];
    const doubts = ofError(results, listing);
    const { differences, courses } = this;
    const { latest } = differences;
    if (latest?.shifts.length || latest?.lacking.length)
      doubts.push({
        id: latest.lacking.length ? 'lacking' : 'drift',
        text: differenceSentences(latest).join(' '),
      });
    const warnings = courses.latest
      ? courseWarnings(results.study, courses.latest, listing.run.spec.stage)
      : [];
    if (warnings.length) doubts.push({ id: 'courses', text: warnings.join(' ') });
    const failure = differences.failure || courses.failure;
    if (failure) doubts.push({ id: 'failed', text: failure });
    return [
      ...doubts,
      ...ofSigns(listing, this.signs.latest),
      ...ofRisks(results, listing),
      ...ofOrder(results, listing),
    ];
  }
}
