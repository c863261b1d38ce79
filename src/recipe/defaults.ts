// What holds where a recipe does not say. Each is applied once: by `describe`, or by `completeRecipe`.

export const USUAL_DATA = {
  markingDelay: { gradebook: 7, marksTable: 7 },
  otherColumns: { knownFrom: null, findProtected: true, findCodes: true },
  predictWithProtected: false,
};

export const USUAL_STUDY = {
  seed: 1,
  methods: ['auto', 'mean'],
  featureSet: 'cumulative',
  classWeights: 'balanced',
  minimumCount: 10,
  gainShare: 0.8,
  /** Of the term: after it, there is too little time left for help to change the outcome. */
  helpShare: 2 / 3,
} as const;

export const USUAL_DECISION = {
  cutoff: 'capacity',
  capacity: 0.2,
  benefit: 0,
  successRate: 0,
  contactCost: 0,
  currency: '',
  remedy: 'none',
  aim: 'recall',
} as const;

/** Each worker holds its own copy of the roster, so more than this are started only on request. */
export const MOST_WORKERS_BY_DEFAULT = 8;

/** The forms hand a setting back by making it undefined, which must not hide its default. */
export const stated = <Given extends object>(given?: Given): Partial<Given> =>
  Object.fromEntries(
    Object.entries(given ?? {}).filter(([, value]) => value !== undefined),
  ) as Partial<Given>;
