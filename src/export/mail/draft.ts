// One message as a file or a link that a mail program opens. No name goes in a header, and the subject only encoded.
import { createMimeMessage } from 'mimetext/browser';
import { addressFault } from '../../outreach/messages/address';
import type { Words } from '../../outreach/messages/kept';
import { oneLine } from '../../outreach/messages/names';
import { Problem } from '../../text/problem';
import { printable } from '../printable';

export interface Mail extends Words {
  /** Blank where the user will address it. */
  to: string;
}

/** Nine characters of four bytes keep a line of the subject within RFC 2047's 76. */
const SUBJECT_PARTS = /[ -~]{1,39}|.{1,9}/gsu;
const BODY_LINES = /.{1,76}/g;
/** Windows cuts a longer link short, at 2,048 or 2,083 characters. */
const LONGEST_LINK = 2000;

function checked(address: string): string {
  const fault = address && addressFault(address);
  if (fault) throw new Problem(fault);
  return address;
}

const subjectOf = ({ subject }: Mail): string => oneLine(printable(subject));
const bodyOf = ({ body }: Mail): string => printable(body).replace(/\r\n?|\n/g, '\r\n');

/** An .eml file. mimetext checks no address, folds no header, and leaves the body's encoding to its caller. */
export function draftText(mail: Mail, from: string): string {
  const draft = createMimeMessage();
  const field = (wanted: string): (typeof draft.headers.fields)[0] =>
    draft.headers.fields.find(({ name }) => name === wanted)!;
  // The mail program gives its own, and would take a second draft with a known id for a copy.
  field('Message-ID').disabled = true;
  field('From').disabled = !from;
  if (from) draft.setSender({ addr: checked(from) });
  if (mail.to) draft.setTo({ addr: checked(mail.to) });
  const parts = subjectOf(mail).match(SUBJECT_PARTS) ?? [];
  draft.setSubject(subjectOf(mail));
  field('Subject').dump = () => parts.map((part) => `=?utf-8?B?${draft.toBase64(part)}?=`).join('\r\n ');
  draft.setHeader('X-Unsent', '1');
  const data = draft.toBase64(bodyOf(mail)).replace(BODY_LINES, '$&\r\n');
  draft.addMessage({ contentType: 'text/plain', encoding: 'base64', data });
  return draft.asRaw();
}

/** An RFC 6068 link; none where it would be too long to arrive whole. */
export function mailtoLink(mail: Mail): string | undefined {
  const to = checked(mail.to).split('@').map(encodeURIComponent).join('@');
  const [subject, body] = [subjectOf(mail), bodyOf(mail)].map(encodeURIComponent);
  const link = `mailto:${to}?subject=${subject}&body=${body}`;
  return link.length <= LONGEST_LINK ? link : undefined;
}
