export const stepVariables = {} as const;
