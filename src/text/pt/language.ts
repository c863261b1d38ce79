import type { Language } from '../language';
import { catalogue } from './index';
import { vocabulary } from './vocabulary';

export const pt: Language = { name: 'Português', locale: 'pt-BR', catalogue, vocabulary };
