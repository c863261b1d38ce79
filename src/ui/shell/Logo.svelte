<script lang="ts">
  // A line of weeks, with a mark where it starts to fall. index.html has the same drawing as the tab's icon.
</script>

<svg viewBox="0 0 24 24" aria-hidden="true">
  <rect width="24" height="24" rx="6" />
  <path d="M4.5 9H11l4 6.5h4.5" />
  <circle cx="11" cy="9" r="2.5" />
</svg>

<style>
  svg {
    flex: none;
    width: 1.5rem;
    fill: var(--on-accent);
  }

  rect {
    fill: var(--accent);
  }

  path {
    fill: none;
    stroke: var(--on-accent);
    stroke-width: 1.75;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
