<!-- A control may go, or be disabled for a while, once it has been used. That would leave the keyboard nowhere. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { workbench } from '../state/workbench.svelte';

  const PLACES = 'section, details, header, main';
  /** The control that last had the focus, then the places around it, the nearest first. */
  let candidates: (HTMLElement | SVGElement)[] = [];

  function remember(event: FocusEvent): void {
    const [control, ...around] = event
      .composedPath()
      .filter((each) => each instanceof HTMLElement || each instanceof SVGElement);
    candidates = [control, ...around.filter((each) => each.matches(PLACES))];
  }

  function restore(): void {
    const { activeElement, body } = document;
    if (activeElement !== body && !activeElement?.matches(':disabled')) return;
    const nearest = candidates.find((each) => each.isConnected && !each.matches(':disabled'));
    if (nearest?.matches(PLACES)) nearest.tabIndex = -1;
    nearest?.focus({ preventScroll: true });
  }

  /** Focus that the user took away is left alone. */
  function onfocusout({ target }: FocusEvent): void {
    const control = target as HTMLElement;
    // A control that is being removed is still there when it loses the focus.
    queueMicrotask(() => {
      if (control === candidates[0] && control.isConnected && !control.matches(':disabled')) candidates = [];
    });
  }

  $effect(() => {
    const { inputs, step, refusals, isFinished, making, source } = workbench;
    void [inputs, step, refusals, isFinished];
    if (!source.busy && !making.length) void tick().then(restore);
  });
</script>

<svelte:document onfocusin={remember} {onfocusout} />
