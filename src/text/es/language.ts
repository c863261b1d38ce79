import type { Language } from '../language';
import { catalogue } from './index';
import { vocabulary } from './vocabulary';

export const es: Language = { name: 'Español', locale: 'es-ES', catalogue, vocabulary };
