export type Action =
  | 'next'
  | 'previous'
  | 'nextPage'
  | 'previousPage'
  | 'first'
  | 'last'
  | 'close'
  | 'search'
  | 'note'
  | 'contact';

/** In the panel, the keys that are only for the list scroll as usual. */
const KEYS: Record<string, { action: Action; isOnlyInList?: true }> = {
  ArrowDown: { action: 'next' },
  ArrowUp: { action: 'previous' },
  j: { action: 'next' },
  k: { action: 'previous' },
  PageDown: { action: 'nextPage', isOnlyInList: true },
  PageUp: { action: 'previousPage', isOnlyInList: true },
  Home: { action: 'first', isOnlyInList: true },
  End: { action: 'last', isOnlyInList: true },
  Escape: { action: 'close' },
  '/': { action: 'search' },
  n: { action: 'note' },
  c: { action: 'contact' },
  C: { action: 'contact' },
};

/** What a key asks of the inbox. A box that is being typed in, or a menu, keeps every key but an unused Escape. */
export function actionOf(event: KeyboardEvent): Action | undefined {
  const { key, ctrlKey, metaKey, altKey, isComposing, defaultPrevented } = event;
  if (ctrlKey || metaKey || altKey || isComposing || defaultPrevented || !KEYS[key]) return undefined;
  const target = event.target as Element;
  const { action, isOnlyInList } = KEYS[key];
  if (target.closest('input, textarea, select, .menu')) return action === 'close' ? action : undefined;
  return isOnlyInList && !target.closest('.rows') ? undefined : action;
}
