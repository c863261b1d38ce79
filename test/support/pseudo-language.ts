import { IntlMessageFormat } from 'intl-messageformat';
import { en } from '../../src/text/en/language';

/** Each Latin letter becomes a Cyrillic one, so any Latin word that is left came from outside the catalogue. */
export const disguised = (text) =>
  text.replace(/[a-z]/gi, (letter) =>
    String.fromCharCode(letter.charCodeAt(0) + (letter < 'a' ? 0x410 - 65 : 0x430 - 97)),
  );

const literalsIn = (elements) =>
  elements.flatMap((element) =>
    element.type === 0
      ? [element.location]
      : Object.values(element.options ?? {}).flatMap(({ value }) => literalsIn(value)),
  );

function disguisedEntry(entry) {
  const literals = literalsIn(IntlMessageFormat.__parse(entry, { ignoreTag: true, captureLocation: true }));
  return literals.reduce(
    (text, { start, end }) =>
      text.slice(0, start.offset) + disguised(text.slice(start.offset, end.offset)) + text.slice(end.offset),
    entry,
  );
}

export const pseudoCatalogue = () =>
  Object.fromEntries(Object.entries(en.catalogue).map(([id, entry]) => [id, disguisedEntry(entry)]));
