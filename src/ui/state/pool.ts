import { WorkerPool } from '../../../workers/pool';
import StudyWorker from '../../../workers/study.worker?worker&inline';
import { MOST_WORKERS_BY_DEFAULT } from '../../recipe/defaults';

export const defaultWorkers = Math.min(MOST_WORKERS_BY_DEFAULT, navigator.hardwareConcurrency);

export const pool = new WorkerPool(StudyWorker, defaultWorkers);
