import * as v from 'valibot';

export const LONGEST_STATEMENT = 2000;

/** Who answers for the list. Both reports name them. */
export const ANSWERABLE = ['institution', 'owner'] as const;

/** What an ethics committee asks, which the model card answers. */
export const SAFEGUARDS = ['purpose', 'access', 'told', 'objection', 'review'] as const;

export type Statement = (typeof ANSWERABLE | typeof SAFEGUARDS)[number];

/** The user's own words for the reports. Nothing is computed from them. */
export const statementsSchema = v.strictObject(
  v.entriesFromList(
    [...ANSWERABLE, ...SAFEGUARDS],
    v.optional(v.pipe(v.string(), v.maxLength(LONGEST_STATEMENT))),
  ),
);
