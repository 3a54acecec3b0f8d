<!-- The first row of a query as large figures. Those without a value are left out. -->
<script>
	import { column, shownColumns } from './columns.js';
	import { entryFor } from './glossary.js';
	import To from './To.svelte';

	export let data;

	$: [row] = data;
	$: columns = shownColumns(row)
		.filter((name) => row[name] !== null)
		.map(column);
</script>

{#if columns.length}
	<dl class="figures">
		{#each columns as { name, label, unit, text }}
			<div>
				<dt><To path={entryFor(name)}>{label}</To></dt>
				<dd>{text(row[name])} <span>{unit}</span></dd>
				{#if row[`${name}_note`]}<dd class="note">{row[`${name}_note`]}</dd>{/if}
			</div>
		{/each}
	</dl>
{/if}

<style>
	dl {
		display: grid;
		grid-template-columns: repeat(auto-fit, minmax(6.5rem, 1fr));
		gap: 0.5rem;
		margin: 1rem 0;
	}
	div {
		padding: 0.5rem 0.65rem;
		border-radius: 0.5rem;
		background: var(--wash);
	}
	dt,
	span {
		color: var(--muted);
		font-size: 0.8rem;
		font-weight: 400;
	}
	dd:not(.note) {
		font-size: 1.3rem;
		font-weight: 650;
		line-height: 1.25;
	}
</style>
