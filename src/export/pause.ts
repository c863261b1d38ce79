/** Lets the page draw and answer, between stretches of work on its own thread. */
export const pause = (): Promise<void> => new Promise((resume) => setTimeout(resume));
