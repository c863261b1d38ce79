import { parentPort, workerData } from 'node:worker_threads';
import { expose, type Endpoint } from 'comlink';

// Messages wait in the port until the service has loaded.
const service =
  workerData === 'study'
    ? (await import('../../workers/study-service')).studyService
    : (await import('../../workers/part-service')).partService;

expose(service, parentPort as unknown as Endpoint);
