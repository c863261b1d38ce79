import type { MessageId } from './message';
import { say } from './say';

type TermIn<Id> = Id extends `glossary.${infer Name}Meaning` ? Name : never;

/** The page and the report explain a term in the same words. */
export type TermName = TermIn<MessageId>;

export const termLabel = (name: TermName): string => say(`glossary.${name}`);

export const termMeaning = (name: TermName): string => say(`glossary.${name}Meaning`);
