import { addressFault, bareAddress } from '../../../outreach/messages/address';
import { NO_MESSAGES, withLocaleSettled, type Messages } from '../../../outreach/messages/kept';
import type { Roster } from '../../../roster/roster';
import { currentLocale } from '../../../text/locale';
import { say, worded } from '../../../text/say';
import { keepHandedOut } from '../../state/downloads';
import { workbench } from '../../state/workbench.svelte';

export const keptMessages = (): Messages => workbench.inputs.messages ?? NO_MESSAGES;

export function changeMessages(change: (messages: Messages) => Messages, gesture?: string): void {
  workbench.change((inputs) => {
    const before = inputs.messages ?? NO_MESSAGES;
    return { ...inputs, messages: withLocaleSettled(before, change(before), currentLocale()) };
  }, gesture);
}

export const setMessages = (changes: Partial<Messages>): void =>
  changeMessages((messages) => ({ ...messages, ...changes }));

/** Whose messages have left the page and are not yet in the record. It outlasts a visit to another tab. */
class HandedOver {
  private held = $state.raw<{ roster?: Roster; rows: number[] }>({ rows: [] });

  rowsIn(roster: Roster): number[] {
    return this.held.roster === roster ? this.held.rows : [];
  }

  add(roster: Roster, rows: number[]): void {
    this.held = { roster, rows: [...this.rowsIn(roster), ...rows] };
    void keepHandedOut('list');
  }

  clear(): void {
    this.held = { rows: [] };
  }
}

export const handedOver = new HandedOver();

/** Copies a text, and says whether the browser allowed it. */
export class Copier {
  private said = $state<'messages.copied' | 'messages.notCopied'>();

  get outcome(): string {
    return this.said ? say(this.said) : '';
  }

  async copy(text: string): Promise<boolean> {
    this.said = undefined;
    try {
      await navigator.clipboard.writeText(text);
      this.said = 'messages.copied';
      return true;
    } catch {
      this.said = 'messages.notCopied';
      return false;
    }
  }
}

/** An empty box is no fault. */
export function typedAddressFault(text: string): string {
  const fault = text.trim() && addressFault(bareAddress(text.trim()));
  return fault ? worded(fault) : '';
}
