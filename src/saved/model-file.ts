import type { Model } from '../model/model';
import { damaged, pack, unpack, type SavedFormat } from './codec';
import { parseModel } from './model';
import { checkRecipe } from './recipe';

export const modelText = (model: Model): string => pack('model', model);

/** Checks a model, from a file of its own or from inside a project. */
export function checkModel(content: unknown, format: SavedFormat, file: string): Model {
  const model = parseModel(content, format);
  if (!model) throw damaged(file, 'model');
  return { ...model, settings: checkRecipe(model.settings, file) };
}

export function readModel(text: string, file: string): Model {
  const { content, format } = unpack('model', text, file);
  return checkModel(content, format, file);
}
