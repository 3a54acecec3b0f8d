<!-- A link within the site, wherever it is hosted. Without a path it is plain text. -->
<script>
	import { base } from '$app/paths';

	export let path = undefined;
</script>

{#if path}<a href="{base}{path}" {...$$restProps}><slot /></a>{:else}<slot />{/if}
