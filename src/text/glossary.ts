import type { MessageId } from './message';
import { say } from './say';

type TermIn<Id> = Id extends `glossary.${infer Name}Meaning` ? Name : never;

/** The page and the report explain a term in the same words. */
export type TermName = TermIn<MessageId>;

export const termLabel = (name: TermName): string => say(`glossary.${name}`);

/** A decimal mark goes by the reader's region, so no entry spells one out. */
const DECIMALS = { tenth: 0.1, fifth: 0.2, threeTenths: 0.3, half: 0.5, sevenTenths: 0.7, fourFifths: 0.8 };

export const termMeaning = (name: TermName): string => say(`glossary.${name}Meaning`, DECIMALS);
