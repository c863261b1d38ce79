import * as v from 'valibot';
import { FORMAT, recipeSchema, type Draft } from '../recipe/schema';
import { message, type Message } from '../text/message';
import { problem } from '../text/problem';
import { migrateRecipe1, recipe1Schema } from './format-1/recipe';

const MOST_FAULTS_NAMED = 3;

function faultOf(issue: v.BaseIssue<unknown>): Message {
  const { expected, received: value, type } = issue;
  const key = v.getDotPath(issue) ?? 'earlymark';
  if (expected === 'never') return message('saved.notASetting', { key });
  if (value === 'undefined') return message('saved.missing', { key });
  if (type === 'iso_date') return message('saved.notADate', { key, value });
  if (type === 'integer') return message('saved.notWhole', { key, value });
  if (type === 'min_length' || type === 'non_empty') return message('saved.empty', { key });
  if (type === 'custom') return message('saved.notByColumn', { key, value });
  return message('saved.wrongValue', { key, value, expected: expected ?? type });
}

function checked<Schema extends v.GenericSchema>(
  schema: Schema,
  content: unknown,
  file: string,
): v.InferOutput<Schema> {
  const { success, output, issues } = v.safeParse(schema, content);
  if (success) return output;
  const items = issues.slice(0, MOST_FAULTS_NAMED).map(faultOf);
  throw problem('saved.badRecipe', { file, faults: { items, joiner: 'sentences' } });
}

/** Checks a recipe of any format, from a file of its own or from inside a model or project. */
export function checkRecipe(content: unknown, file: string): Draft {
  const format = v.is(v.object({ earlymark: v.number() }), content) ? content.earlymark : FORMAT;
  if (format > FORMAT) throw problem('saved.newer', { file });
  const current = format === 1 ? migrateRecipe1(checked(recipe1Schema, content, file), file) : content;
  // As a file would give it back: with no key whose value is undefined.
  return JSON.parse(JSON.stringify(checked(recipeSchema, current, file)));
}

export function readRecipe(text: string, file: string): Draft {
  let content: unknown;
  try {
    content = JSON.parse(text);
  } catch (cause) {
    throw problem('saved.notJson', { file, detail: (cause as Error).message });
  }
  const draft = checkRecipe(content, file);
  if (!draft.terms.length) throw problem('saved.noFiles', { file });
  return draft;
}

export const recipeText = (draft: Draft): string => JSON.stringify(draft, null, 2);
