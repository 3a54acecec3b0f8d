<!-- Stands where a chart or table has nothing to show, and says what would fill it. -->
<script>
	import { page } from '$app/stores';
	import { forReader } from './reader.js';

	export let text;
</script>

{#if text}<p class="empty">{forReader(text, $page.data.site)}</p>{/if}
