import type { Language } from '../language';
import { catalogue } from './index';
import { vocabulary } from './vocabulary';

export const fr: Language = { name: 'Français', locale: 'fr-FR', catalogue, vocabulary };
