import type { PreparedData } from '../roster/prepared';
import { listed, quoted } from '../text/format';
import type { SavedModel } from './fit/saved';

/** Gives a roster the saved model that will score it, at the stages that its term has reached. */
export function withModel(data: PreparedData, model: SavedModel | undefined): PreparedData {
  const { roster, ...rest } = data;
  if (!model || !roster) return data;
  const stop = (problem: string): PreparedData => ({ ...rest, settings: undefined, problem });
  const covered = Math.max(...roster.terms.map(({ daysCovered }) => daysCovered));
  const needsActivity = model.stages.some(({ predictors }) =>
    predictors[0].preparation.columns.some(({ source }) => source.group === 'activity'),
  );
  if (needsActivity && !roster.activity)
    return stop('The saved model uses activity, and these files have none. Add the term’s log.');

  const stages = model.stages.map(({ stage }) => stage).filter(({ endDay }) => endDay <= covered);
  if (!stages.length)
    return stop(
      `The saved model starts at “${model.stages[0].stage.name}”, and these files do not reach that far. Check the term’s dates.`,
    );
  const narrowed = Object.entries(model.trainedOn.where ?? {}).map(
    ([column, kept]) =>
      `The saved model learned only from students whose ${quoted(column)} is ${listed(kept.map(quoted), 8, 'or')}. To score only such students, narrow these files under Expert settings.`,
  );
  return { ...data, notes: [...narrowed, ...data.notes], roster: { ...roster, stages, saved: model } };
}
