// A running term is scored at its last full week, whichever stages are studied besides.
import type { DataSettings, TermSettings } from '../roster/resolved';
import { daysIn, stageName, stagesOf, type StageParts } from '../roster/stage';
import { message } from '../text/message';
import type { Inquiry } from './inquiry';

const runningDays = (terms: TermSettings[]): number[] => terms.flatMap(({ running }) => running?.days ?? []);

/** The stages, with one for where each running term stands. Named stages are the user's own calendar. */
export function withCurrentStages(settings: StageParts & Pick<DataSettings, 'terms'>): StageParts['stages'] {
  const { stages, stageUnit, terms } = settings;
  const covered = runningDays(terms);
  if (!covered.length || settings.followUp.stays) return stages;
  if (stages.every((stage) => typeof stage === 'number')) {
    const current = covered.map((days) => Math.floor(days / daysIn(stageUnit)));
    return [...new Set([...stages, ...current])].sort((a, b) => a - b);
  }
  // With no stage reached, the list would be of past students.
  const [first] = stagesOf(settings);
  return first.number > 0 && first.endDay > Math.min(...covered) ? [0, ...stages] : stages;
}

/** Says where the list cannot go by the week that the term has reached, or has little to go by. */
export function cautionAboutWeek({ reading, model }: Inquiry, settings: DataSettings): void {
  const { terms, isBySigns, termDays, stageUnit } = settings;
  const t = terms.findLastIndex(({ running }) => running);
  if (t < 0 || isBySigns || !termDays || stageUnit !== 'week') return;
  const { cautions } = reading.terms[t];
  const { days } = terms[t].running!;
  const week = Math.floor(days / 7);
  const stage = stagesOf(settings).findLast(({ endDay }) => endDay <= days);
  const weeks = Math.max(...terms.map(({ running, length }) => (running ? 0 : Math.ceil(length / 7))));
  if (!week) cautions.push(message('calendar.noFullWeek'));
  else if (stage && days - stage.endDay >= 7)
    cautions.push(
      message('calendar.pastStages', { week, isModel: String(!!model), stage: stageName(stage) }),
    );
  else if (weeks && week > weeks) cautions.push(message('calendar.pastFinished', { week, weeks }));
}
