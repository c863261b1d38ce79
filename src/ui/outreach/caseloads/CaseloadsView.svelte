<script lang="ts">
  import type { Results } from '../../../results/results';
  import type { ThisWeek } from '../../../results/this-week';

  const { list }: { results: Results; list: ThisWeek } = $props();
</script>

<p>{list.rows.length}</p>
