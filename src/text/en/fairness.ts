export const fairness = {} as const;
