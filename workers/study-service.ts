import { tensorFlow } from '../src/learners/neural/products';
import { startTensorFlow } from '../src/learners/neural/tensorflow';
import type { Roster } from '../src/roster/roster';
import { jobs } from '../src/study/jobs';
import type { JobName } from '../src/study/runner';
import './problems';

tensorFlow.start = startTensorFlow;

let roster: Roster;

export const studyService = {
  /** A roster comes with the first job that needs it, and serves those that follow. */
  run(name: JobName, input: unknown, news: { roster?: Roster }): unknown {
    roster = news.roster ?? roster;
    return jobs[name](roster, input as never);
  },
};

export type StudyService = typeof studyService;
