export const stepPatterns = {} as const;
