/** XML has no way to write these, nor half of a surrogate pair. */
const CONTROLS = /(?![\t\n\r])\p{Cc}/gu;
const NO_CHARACTERS = /[\p{Cs}\uFFFE\uFFFF]/gu;

/** A text that an SVG, a workbook or a web page can hold. Old systems use control characters to part words. */
export const printable = (text: string): string =>
  text.replace(CONTROLS, ' ').replace(NO_CHARACTERS, '\uFFFD');
