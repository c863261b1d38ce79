import * as v from 'valibot';
import { quoted } from '../../text/format';
import { Problem } from '../../text/problem';
import { RECIPE_VERSION, recipeSchema, type Draft } from './schema';

function describeIssue(issue: v.BaseIssue<unknown>): string {
  const key = quoted(v.getDotPath(issue) ?? 'recipe');
  if (issue.expected === 'never') return `${key} is not a setting. Check its spelling, or remove it.`;
  if (issue.received === 'undefined') return `${key} is missing.`;
  if (issue.type === 'iso_date') return `${key} is ${issue.received}. Write the date as YYYY-MM-DD.`;
  if (issue.type === 'integer') return `${key} is ${issue.received}. It must be a whole number.`;
  if (issue.type === 'min_length' || issue.type === 'non_empty') return `${key} is empty.`;
  return `${key} is ${issue.received}. It must be ${issue.expected}.`;
}

/** Checks a recipe, from a file of its own or from inside a model or project. */
export function checkRecipe(content: unknown, file: string): Draft {
  const refuse = (cause: string): Problem =>
    new Problem(`The recipe ${quoted(file)} cannot be used: ${cause}`);
  if (v.is(v.object({ earlymark: v.pipe(v.number(), v.gtValue(RECIPE_VERSION)) }), content)) {
    throw refuse('it was saved by a newer Earlymark. Open it with that version or a later one.');
  }
  const { success, output, issues } = v.safeParse(recipeSchema, content);
  if (!success) throw refuse(issues.slice(0, 3).map(describeIssue).join(' '));
  if (!output.tables && !output.terms) throw refuse(`${quoted('tables')} is missing.`);
  return output;
}

export function parseRecipe(text: string, file: string): Draft {
  let content: unknown;
  try {
    content = JSON.parse(text);
  } catch (cause) {
    throw new Problem(`The recipe ${quoted(file)} is not valid JSON: ${(cause as Error).message}.`);
  }
  return checkRecipe(content, file);
}
