/** A box hands over its text when it is left. Until then, the text is in no saved file. */
export const typing = $state({ isNote: false });

export function noticeTyping({ type, target }: Event): void {
  typing.isNote = type === 'input' && target instanceof HTMLTextAreaElement;
}

/** Makes the box that is being typed in hand over its text, and leaves the caret where it was. */
export function finishTyping(): void {
  // A box that was taken away has handed over its text, but reported no leaving.
  typing.isNote = false;
  const box = document.activeElement;
  if (!(box instanceof HTMLTextAreaElement || box instanceof HTMLInputElement)) return;
  box.blur();
  box.focus({ preventScroll: true });
}
