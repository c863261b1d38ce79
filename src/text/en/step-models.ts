export const stepModels = {} as const;
