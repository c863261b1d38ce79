export const caseloads = {} as const;
