import type { Block } from '../../charts/block';
import type { Evidence } from '../../study/conduct';
import type { Study } from '../../study/runner';
import type { TermName } from '../../text/glossary';


export interface Section {
  title: string;
  blocks: Block[];
  /** The terms that it uses, for the report's glossary. */
  terms?: TermName[];
}

export interface ReportRequest {
  study: Study;
  evidence: Evidence;
  /** One page for decision makers, or the technical model card. */
  form: 'summary' | 'technical';
  /** Counts of students from 1 up to this are hidden, with whatever would let them be worked out. */
  minimumCount: number;
  signal?: AbortSignal;
}

/** Gives a step's sections, or none where it has nothing to say in this form. */
export type SectionSource = (request: ReportRequest) => Promise<Section[]>;
