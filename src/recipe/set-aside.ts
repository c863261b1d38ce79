import type { Message } from '../text/message';
import type { Path } from './paths';

export type SettingKind =
  | 'file'
  | 'table'
  | 'outcome'
  | 'atRisk'
  | 'where'
  | 'column'
  | 'derived'
  | 'leftAt'
  | 'outreach'
  | 'history'
  | 'finished'
  | 'cohorts'
  | 'course'
  | 'validation'
  | 'locked'
  | 'variables'
  | 'decisionStage'
  | 'remedy'
  | 'bands'
  | 'crossed'
  | 'cutoff'
  | 'split'
  | 'network';

/** A setting whose subject has gone. It stays in the draft, so it applies again if its subject returns. */
export interface SetAside {
  setting: SettingKind;
  path: Path;
  /** What has gone, as a sentence that names it. */
  cause: Message;
}

/** Where the setting is in the draft. A remedy goes with its column, or it would be turned on another. */
export const pathsOf = ({ setting, path }: SetAside): Path[] =>
  setting === 'remedy' ? [path, ['decision', 'remedy']] : [path];
