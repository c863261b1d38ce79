import { expose } from 'comlink';
import { partService } from './part-service';

expose(partService);
