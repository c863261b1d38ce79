import { on } from 'svelte/events';
import { createSubscriber } from 'svelte/reactivity';
import { localDate } from '../../read/dates';

/** The page may be left open overnight. */
const followDate = createSubscriber((update) => {
  let known = localDate(new Date());
  return on(window, 'focus', () => {
    const date = localDate(new Date());
    if (date !== known) update();
    known = date;
  });
});

/** The date where the computer is, as YYYY-MM-DD. It dates the user's own acts, and decides no list. */
export function todaysDate(): string {
  followDate();
  return localDate(new Date());
}
