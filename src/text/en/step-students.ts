export const stepStudents = {} as const;
