import type { SectionSource } from './section';

/** In the order in which they are printed. */
export const sectionSources: SectionSource[] = [];
