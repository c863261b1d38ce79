// A line for each language.
export { en } from './en/language';
export { es } from './es/language';
export { fr } from './fr/language';
export { pt } from './pt/language';
