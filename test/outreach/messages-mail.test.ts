import fc from 'fast-check';
import PostalMime from 'postal-mime';
import { expect, test } from 'vitest';
import { draftText, mailtoLink } from '../../src/export/mail/draft';
import { addressFault } from '../../src/outreach/messages/address';

const HEADERS = [
  'content-transfer-encoding',
  'content-type',
  'date',
  'from',
  'mime-version',
  'subject',
  'to',
  'x-unsent',
];
const awkward = fc.constantFrom(
  '\r\n',
  '\n',
  'Bcc: x@example.org',
  ', y@example.org',
  '=?utf-8?B?YQ==?=',
  '"',
  '<',
  '>',
  '&cc=z@example.org',
  '%0A',
  ' ',
  'é',
  '李',
  '😀',
  '.',
  'word',
);
const text = fc.array(awkward, { maxLength: 60 }).map((parts) => `a${parts.join('')}z`);
const address = fc
  .tuple(
    fc.array(fc.oneof(awkward, fc.constantFrom(...`ab1+'&_-.@;()\\!%`)), { maxLength: 3 }),
    fc.constantFrom('', '', '', ',b', '\nCc: c'),
  )
  .map(([parts, end]) => `s${parts.join('')}@example.edu${end}`);

test('whatever the words, a draft reads back as written, with one recipient and no further header', async () => {
  let written = 0;
  await fc.assert(
    fc.asyncProperty(address, text, text, async (to, subject, body) => {
      const mail = { to, subject, body };
      if (addressFault(to)) {
        expect(() => draftText(mail, '')).toThrow();
        expect(() => draftText({ ...mail, to: 'a@example.edu' }, to)).toThrow();
        return void expect(() => mailtoLink(mail)).toThrow();
      }
      written++;
      const raw = draftText(mail, 'me@example.edu');
      const read = await PostalMime.parse(raw);
      expect(read.headers.map(({ key }) => key).sort()).toEqual(HEADERS);
      expect(read.to).toEqual([{ address: to, name: '' }]);
      expect(read.subject).toBe(subject.replace(/\s+/g, ' '));
      expect(read.text.replaceAll('\r\n', '\n')).toBe(body.replaceAll('\r\n', '\n'));
      expect(raw.split('\r\n').filter((line) => line.length > 76 || /[\r\n]/.test(line))).toEqual([]);
      const link = mailtoLink(mail);
      if (!link) return;
      const { pathname, searchParams } = new URL(link);
      expect(decodeURIComponent(pathname)).toBe(to);
      expect([...searchParams]).toEqual([
        ['subject', read.subject],
        ['body', body.replace(/\r?\n/g, '\r\n')],
      ]);
    }),
    { seed: 1, numRuns: 400 },
  );
  expect(written).toBeGreaterThan(50);
});

test.each([
  ['a@example.edu, b@example.edu', 'comma'],
  ['a@example.edu\nBcc: b@example.edu', 'lineBreak'],
  ['a@b@example.edu', 'secondAt'],
  ['Ann <a@example.edu>', 'odd'],
  ['', 'blank'],
])('%j is refused with its reason', (given, reason) => {
  expect(addressFault(given).id).toBe(`messages.address.${reason}`);
});

test('a draft may leave both addresses to the mail program, and a long message has no link', async () => {
  const read = await PostalMime.parse(draftText({ to: '', subject: 'Hello', body: 'Hi' }, ''));
  expect([read.from, read.to, read.subject]).toEqual([undefined, undefined, 'Hello']);
  expect(mailtoLink({ to: 'a@example.edu', subject: 'Hello', body: 'word '.repeat(400) })).toBeUndefined();
});
