/** The date where the computer is, as YYYY-MM-DD. It dates the user's own acts, and decides no list. */
export const todaysDate = (): string => new Date().toLocaleDateString('sv');
