// Labels that must fit in any language.

const SHORT_WORD = 2;

/** Breaks a text at its spaces, into lines of about so many letters. A short word is not left alone on one. */
export function wrapped(text: string, letters: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const last = lines.at(-1);
    if (last && (last.length <= SHORT_WORD || last.length + word.length < letters))
      lines[lines.length - 1] += ` ${word}`;
    else lines.push(word);
  }
  return lines;
}

/** A text as a literal of Vega's expressions. All but letters and digits are escaped, so it can only be text. */
const literal = (text: string): string =>
  `"${text.replace(/[^a-z\d ]/gi, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)}"`;

const TICK_LETTERS = 13;

/** An axis's `labelExpr` that shows some values by name. */
export function namedTicks(names: Map<number, string>): string {
  const labels = [...names.values()].map((name) => `[${wrapped(name, TICK_LETTERS).map(literal)}]`);
  return `[${labels}][indexof([${[...names.keys()]}], datum.value)] || datum.label`;
}
