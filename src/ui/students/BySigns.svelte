<!-- What a list with no model is. -->
<script lang="ts">
  import type { Signs } from '../../score/signs';
  import { orderSentence } from '../../wording/expected';

  const { signs }: { signs: Signs } = $props();
</script>

<p class="quiet">{orderSentence(signs)}</p>
