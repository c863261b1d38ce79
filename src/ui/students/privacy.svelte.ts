/** Kept outside the step, so that names stay hidden on coming back to it. */
export const privacy = $state({ hidesNames: false });
