import { SvelteSet } from 'svelte/reactivity';
import type { TermName } from '../../text/glossary';

/** The terms of each part that is on screen, for the step's glossary. */
export const termsInView = new SvelteSet<TermName[]>();
