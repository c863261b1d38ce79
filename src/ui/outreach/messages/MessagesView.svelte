<script lang="ts">
  import type { ThisWeek } from '../../../results/this-week';

  const { list }: { list: ThisWeek } = $props();
</script>

<p>{list.rows.length}</p>
