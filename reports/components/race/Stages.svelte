<!-- The days of a stage race, as links. -->
<script>
	import { day } from '../columns.js';
	import To from '../To.svelte';

	export let data;
	export let current;
	export let overview;
</script>

{#if data.length > 1}
	<nav aria-label="Stages">
		<To path={overview}>Overview</To>
		{#each [...data] as { link, stage, race_date }}
			<To path={link} aria-current={link === current ? 'page' : undefined}>
				{stage ?? day(race_date).slice(0, -5)}
			</To>
		{/each}
	</nav>
{/if}

<style>
	nav {
		display: flex;
		flex-wrap: wrap;
		gap: 0.25rem;
		font-size: 0.85rem;
	}
	nav :global(a) {
		padding: 0.35rem 0.55rem;
		border: 1px solid var(--rule);
		border-radius: 0.4rem;
	}
	nav :global(a[aria-current]) {
		background: var(--ink);
		color: white;
	}
</style>
