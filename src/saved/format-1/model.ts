import * as v from 'valibot';
import { groupIds } from '../../decide/groups';
import type { Stage } from '../../roster/roster';
import { memberIdOf } from './members';
import { migrateRecipe1, recipe1Schema, type Recipe1 } from './recipe';

// Each schema here reads only what format 2 changes, and passes the rest on to be checked as format 2.

const source = v.pipe(
  v.looseObject({ label: v.string(), isColumn: v.optional(v.boolean()) }),
  v.transform(({ label, ...rest }) => (rest.isColumn ? { ...rest, columnLabel: label } : rest)),
);

const columns = v.array(v.looseObject({ source }));

const member = v.pipe(
  v.looseObject({ label: v.string(), method: v.string() }),
  v.transform(({ label, ...rest }) => ({ ...rest, id: memberIdOf(label) ?? rest.method })),
);

const predictor = v.looseObject({
  featureSet: v.string(),
  members: v.array(member),
  preparation: v.looseObject({ columns, fillings: v.array(v.looseObject({ columns: v.optional(columns) })) }),
});

/** A stage's kind showed only in its name. */
function kindOf(number: number, name: string): Stage['kind'] {
  const kinds = new Map<string, Stage['kind']>([
    [`Week ${number}`, 'week'],
    [`Semester ${number}`, 'semester'],
    ['Before teaching', 'beforeTeaching'],
    ['At enrolment', 'enrolment'],
  ]);
  return kinds.get(name) ?? 'named';
}

const stage = v.pipe(
  v.looseObject({ number: v.number(), name: v.string() }),
  v.transform(({ name, ...rest }) => {
    const kind = kindOf(rest.number, name);
    return kind === 'named' ? { ...rest, kind, name } : { ...rest, kind };
  }),
);

/** Groups went by the names shown, so "Not recorded" served for blanks and for a level of that name alike. */
function groupIdsOf(name: string): string[] {
  if (name === 'Not recorded') return [groupIds.blank, groupIds.level(name)];
  const count = /^([\d,]+) smaller groups? together$/.exec(name)?.[1];
  return [count ? groupIds.smaller(Number(count.replaceAll(',', ''))) : groupIds.level(name)];
}

const standings = v.pipe(
  v.array(v.tuple([v.string(), v.unknown()])),
  v.transform((all) => all.flatMap(([name, curve]) => groupIdsOf(name).map((id) => [id, curve]))),
);

const rule = v.looseObject({
  columns: v.optional(columns),
  cutoffs: v.optional(v.looseObject({ standings })),
});

const trainedOn = v.looseObject({
  bySemester: v.boolean(),
  variables: v.array(v.object({ name: v.string(), type: v.picklist(['number', 'category', 'date']) })),
});

/** How the columns were read is now among the settings. A new term need not have them all. */
function settingsOf(recipe: Recipe1, { bySemester, variables }: v.InferOutput<typeof trainedOn>): object {
  const { columns: given, ...settings } = migrateRecipe1(
    // Its cohorts were not blanked in a term that it scored.
    { ...recipe, tables: undefined, terms: undefined, unobserved: undefined },
    '',
  );
  const columns = new Map(Object.entries(given));
  for (const { name, type } of variables) columns.set(name, { ...columns.get(name), type });
  return {
    ...settings,
    stageUnit: bySemester ? 'semester' : 'week',
    columns: Object.fromEntries([...columns].map(([name, entry]) => [name, { ...entry, proposed: true }])),
  };
}

export const modelOfFormat1 = v.pipe(
  v.object({
    recipe: recipe1Schema,
    trainedOn,
    stages: v.array(
      v.looseObject({ stage, predictors: v.array(predictor), baseline: predictor, rule: v.optional(rule) }),
    ),
  }),
  v.transform(({ recipe, trainedOn, stages }): unknown => ({
    ...trainedOn,
    settings: settingsOf(recipe, trainedOn),
    stages: stages.map((own) => ({
      ...own,
      // A rule took these from the recipe.
      rule: own.rule && {
        ...own.rule,
        column: recipe.decision?.equalise,
        featureSet: own.predictors[0]?.featureSet,
      },
    })),
  })),
);
