/** For a shared screen. It changes what is shown, never what is saved, so it is no part of the inputs. */
export const privacy = $state({ hidesNames: false });
