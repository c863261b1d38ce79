/** The tab outlasts a visit to another step, and other steps can open one. */
export const view = $state<{ tab?: 'messages' | 'record' | 'caseloads' | 'effect' }>({});
