/** Long enough for any browser to have begun the download. */
const KEEP_MILLISECONDS = 60_000;

export function saveFile(name: string, content: Blob): void {
  const address = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), KEEP_MILLISECONDS);
}

/** "Average error by week" → "average-error-by-week". */
export const fileStem = (title: string): string =>
  (title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['earlymark']).join('-');
