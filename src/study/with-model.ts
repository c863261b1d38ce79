import { sourcesOf, type Model } from '../model/model';
import type { PreparedData } from '../roster/prepared';
import type { Roster, Stage } from '../roster/roster';
import { stageName } from '../roster/stage';
import { message, quotedList, type Message, type Text } from '../text/message';

type ModelCheck = { stages: Stage[]; notes: Message[] } | { refusal: Message };

const MOST_VALUES_NAMED = 8;

/** The model's stages that a roster's term has reached, or why the model cannot score it. */
export function checkAgainstModel(roster: Roster, model: Model): ModelCheck {
  const needsActivity = sourcesOf(model.stages).some(({ group }) => group === 'activity');
  if (needsActivity && !roster.activity) return { refusal: message('study.modelNeedsActivity') };

  const covered = Math.max(...roster.terms.map(({ daysCovered }) => daysCovered));
  const all = model.stages.map(({ stage }): Stage => ({ name: '', ...stage }));
  const stages = all.filter(({ endDay }) => endDay <= covered);
  if (!stages.length) return { refusal: message('study.modelStartsLater', { stage: stageName(all[0]) }) };

  const notes = Object.entries(model.where ?? {}).map(([column, kept]) =>
    message('study.modelNarrowed', { column, values: quotedList(kept, MOST_VALUES_NAMED, 'or') }),
  );
  return { stages, notes };
}

/** Limits prepared data to the stages that a model can score. */
export function withModel(
  data: PreparedData,
  model: Model | undefined,
  word: (text: Text) => string,
): PreparedData {
  const { roster, ...rest } = data;
  if (!model || !roster) return data;
  const found = checkAgainstModel(roster, model);
  if ('refusal' in found) return { ...rest, settings: undefined, problem: word(found.refusal) };
  return {
    ...data,
    notes: [...found.notes.map(word), ...data.notes],
    roster: { ...roster, stages: found.stages },
  };
}
