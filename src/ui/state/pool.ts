import { WorkerPool } from '../../../workers/pool';
import StudyWorker from '../../../workers/study.worker?worker&inline';

/** Each worker holds its own copy of the roster, so more than this are started only on request. */
const MOST_BY_DEFAULT = 8;

export const defaultWorkers = Math.min(MOST_BY_DEFAULT, navigator.hardwareConcurrency);

export const pool = new WorkerPool(StudyWorker, defaultWorkers);
