import { pack } from './codec';
import type { Model } from '../../model/model';
import { parseModel, type SavedFormat } from '../../saved/model';
import { checkRecipe } from '../../study/recipe/parse';
import type { Draft } from '../../study/recipe/schema';
import { damaged, unpack } from './codec';

export const modelText = (model: Model): string => pack('model', model);

export function checkModel(content: unknown, format: SavedFormat, file: string): Model<Draft> {
  const model = parseModel(content, format);
  if (!model) throw damaged(file, 'model');
  const settings = checkRecipe({ ...(model.settings as object), tables: [] }, file);
  return { ...model, settings: { ...settings, tables: undefined } };
}

export function readModel(text: string, file: string): Model<Draft> {
  const { content, format } = unpack('model', text, file);
  return checkModel(content, format, file);
}
