import type { Language } from '../language';
import { catalogue } from './index';
import { vocabulary } from './vocabulary';

export const en: Language = { name: 'English', locale: 'en-GB', catalogue, vocabulary };
