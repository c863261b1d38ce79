import { message, type Message } from '../../text/message';

/** RFC 5321's limit. */
const LONGEST = 254;
const WORD = String.raw`[\p{L}\p{M}\p{N}_+'&-]+`;
const LABEL = String.raw`[\p{L}\p{M}\p{N}-]+`;
/** Narrower than RFC 5322: readers decode "=?", and relays route by "%" and "!", so each could name someone else. */
const PLAIN = new RegExp(`^${WORD}(\\.${WORD})*@${LABEL}(\\.${LABEL})+$`, 'u');

/** Why a text is not the address of just one person, if it is not. */
export function addressFault(address: string): Message | undefined {
  if (!address) return message('messages.address.blank');
  if (/[\n\r\v\f\u0085\u2028\u2029]/.test(address)) return message('messages.address.lineBreak');
  if (/[,;]/.test(address)) return message('messages.address.comma');
  if (address.indexOf('@') !== address.lastIndexOf('@')) return message('messages.address.secondAt');
  return address.length <= LONGEST && PLAIN.test(address) ? undefined : message('messages.address.odd');
}

const WRAPPED = /^[^<>@\n\r]*<([^<>]+)>$|^mailto:(.+)$/i;

/** The address alone, from "Ann Lee <ann@example.edu>" or a link, as a mail program copies it. */
export function bareAddress(text: string): string {
  const [, named, linked] = WRAPPED.exec(text) ?? [];
  const address = (named ?? linked ?? '').trim();
  return addressFault(address) ? text : address;
}

const MOST_OFFERED = 3;

/** The plain addresses in a cell that holds several, of which the user may choose one. */
export const addressesIn = (text: string): string[] =>
  [...new Set(text.split(/[\s,;<>/]+/))].filter((each) => !addressFault(each)).slice(0, MOST_OFFERED);
