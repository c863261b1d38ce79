export const EXIT = { ready: 0, refused: 1, asks: 2 };

/** A cell of a user's file must not be able to move the cursor, or retitle the window. */
const printable = (text: string): string => text.replace(/[^\P{Cc}\n]/gu, '\uFFFD');

const ERASE_LINE = '\r\x1b[K';
let showsProgress = false;

function clearProgress(): void {
  if (showsProgress) process.stderr.write(ERASE_LINE);
  showsProgress = false;
}

export function print(text: string): void {
  clearProgress();
  process.stdout.write(`${printable(text)}\n`);
}

export function complain(text: string): void {
  clearProgress();
  process.stderr.write(`${printable(text)}\n`);
}

/** One line that is written over. A log file gets none of it. */
export function showProgress(text: string): void {
  if (!process.stderr.isTTY) return;
  showsProgress = true;
  const width = process.stderr.columns || 80;
  process.stderr.write(
    ERASE_LINE +
      printable(text)
        .replaceAll('\n', ' ')
        .slice(0, width - 1),
  );
}
