import { decisionSections } from './decision';
import { effectSections } from './effect';
import { modelSections } from './models';
import { closingSections, openingSections } from './record';
import { variableSections } from './variables';
import { patternSections } from './patterns';
import type { ReportRequest, SectionSource } from './section';

/** In the order in which they are printed. */
export const sectionSources: Record<ReportRequest['form'], SectionSource[]> = {
  summary: [decisionSections, variableSections, closingSections, modelSections, effectSections],
  technical: [
    openingSections,
    variableSections,
    modelSections,
    decisionSections,
    effectSections,
    patternSections,
    closingSections,
  ],
};
