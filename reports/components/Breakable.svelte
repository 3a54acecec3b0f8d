<!-- Text whose long words, such as file names, break at their slashes and underscores. -->
<script>
	import { pieces } from './columns.js';

	export let text;
</script>

{#each pieces(String(text)) as piece, i}{#if i}<wbr />{/if}{piece}{/each}
