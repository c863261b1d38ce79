import { expose } from 'comlink';
import { studyService } from './study-service';

expose(studyService);
