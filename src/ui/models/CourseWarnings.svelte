<script lang="ts">
  import { byCourseOf } from '../../study/compare/by-course';
  import type { Run } from '../../study/runs';
  import type { Study } from '../../study/study';
  import { courseWarnings } from '../../wording/courses';
  import { Analysis } from '../state/analysis.svelte';

  const { study, run }: { study: Study; run: Run } = $props();

  const found = new Analysis((signal) => (study.roster.courses ? byCourseOf(study, run, signal) : undefined));
  const warnings = $derived(found.current ? courseWarnings(study, found.current, run.spec.stage) : []);
</script>

{#if found.failure || warnings.length}
  <p class="notice warning" role="status">{found.failure || warnings.join(' ')}</p>
{/if}
