export const stepDecision = {} as const;
