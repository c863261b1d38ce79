const STRETCH_MILLISECONDS = 20;

/** Lets the page draw and answer, between stretches of work on its own thread. */
export function pause(): Promise<void> {
  // A timer would do, but a hidden tab slows timers to one a second or less.
  const { port1, port2 } = new MessageChannel();
  return new Promise((resume) => {
    port1.onmessage = () => resume(port1.close());
    port2.postMessage(null);
  });
}

/** `items.map(convert)`, in stretches too short to freeze the page. */
export async function mapWithPauses<Item, Result>(
  items: readonly Item[],
  convert: (item: Item) => Result,
): Promise<Result[]> {
  const results: Result[] = [];
  while (results.length < items.length) {
    await pause();
    const end = performance.now() + STRETCH_MILLISECONDS;
    do results.push(convert(items[results.length]));
    while (results.length < items.length && performance.now() < end);
  }
  return results;
}
