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
