import { createVirtualizer, type SvelteVirtualizer } from '@tanstack/svelte-virtual';
import { untrack } from 'svelte';
import { get } from 'svelte/store';

/** Rows of one height, under a head that stays in place. Heights are in pixels. */
interface Layout {
  scroller?: HTMLElement;
  count: number;
  rowHeight: number;
  headHeight: number;
}

const ROWS_BEYOND_EDGE = 8;

/** Says which rows of a long list are worth drawing. It is dropped with the component that makes it. */
export class RowWindow {
  places = $state.raw<number[]>([]);
  private readonly virtualizer: SvelteVirtualizer<HTMLElement, Element>;

  constructor(private readonly layout: () => Layout) {
    const store = createVirtualizer<HTMLElement, Element>({
      count: 0,
      overscan: ROWS_BEYOND_EDGE,
      getScrollElement: () => untrack(layout).scroller ?? null,
      estimateSize: () => 0,
    });
    this.virtualizer = get(store);
    $effect(() => store.subscribe((virtualizer) => (this.places = virtualizer.getVirtualIndexes())));
    $effect(() => {
      const { count, rowHeight, headHeight } = layout();
      this.virtualizer.setOptions({
        count,
        estimateSize: () => rowHeight,
        paddingStart: headHeight,
        scrollPaddingStart: headHeight,
      });
      this.virtualizer.measure();
    });
  }

  /** Scrolls no further than it must. */
  reveal(place: number): void {
    this.virtualizer.scrollToIndex(place, { align: 'auto' });
  }

  /** Comes to rest with no row cut in half. */
  settle(): void {
    const { scroller, rowHeight } = this.layout();
    const top = rowHeight * Math.round(scroller!.scrollTop / rowHeight);
    if (Math.abs(top - scroller!.scrollTop) >= 1) scroller!.scrollTo({ top });
  }
}
