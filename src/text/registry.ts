// A line for each language.
export { en } from './en/language';
