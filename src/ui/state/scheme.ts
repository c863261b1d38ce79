import { MediaQuery } from 'svelte/reactivity';
import type { Scheme } from '../../charts/chart';

const dark = new MediaQuery('prefers-color-scheme: dark');

/** For drawings, whose colours must be attributes so that a saved picture keeps them. */
export const currentScheme = (): Scheme => (dark.current ? 'dark' : 'light');
