export const stepReport = {} as const;
