/** The column whose audit is on show. It outlasts a change of tab or step, and is no part of the saved work. */
export const view = $state<{ groupsBy?: string }>({});
