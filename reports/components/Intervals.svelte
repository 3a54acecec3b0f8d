<!-- One bar per row from `low` to `high`, with a tick at `value` and a dot at what happened. -->
<script>
	import { column } from './columns.js';
	import To from './To.svelte';

	export let data;
	export let label;
	export let value;
	export let low;
	export let high;
	export let actual = undefined;
	/** Draw a line at zero, for differences. */
	export let zero = false;

	$: rows = [...data];
	$: measure = column(value);
	$: points = rows.flatMap((row) => [low, value, high, actual].map((name) => row[name]));
	$: known = [...points.filter(Number.isFinite), ...(zero ? [0] : [])];
	$: [least, most] = [Math.min(...known), Math.max(...known)];
	$: at = (point) => 3 + (94 * (point - least)) / (most - least || 1);
</script>

<div class="intervals">
	{#each rows as row}
		<div class="label">
			<To path={row[`${label}_link`]}>{column(label).full(row[label])}</To>
		</div>
		<div class="track" aria-hidden="true">
			{#if zero}<i class="zero" style:left="{at(0)}%" />{/if}
			{#if row[low] !== null}
				<i class="range" style:left="{at(row[low])}%" style:right="{100 - at(row[high])}%" />
			{/if}
			{#if row[value] !== null}<i class="tick" style:left="{at(row[value])}%" />{/if}
			{#if Number.isFinite(row[actual])}<i class="dot" style:left="{at(row[actual])}%" />{/if}
		</div>
		<div class="value">
			{#if row[value] === null}
				<span class="note">No figure</span>
			{:else}
				<strong>{measure.full(row[value])}</strong>
			{/if}
			{#if row[low] !== null}
				<span class="note">{measure.text(row[low])} to {measure.text(row[high])}</span>
			{/if}
			{#if Number.isFinite(row[actual])}
				<span class="note rode">rode {measure.full(row[actual])}</span>
			{/if}
		</div>
		{#if row[`${label}_note`]}<div class="note why">{row[`${label}_note`]}</div>{/if}
	{/each}
</div>

<style>
	.intervals {
		display: grid;
		grid-template-columns: fit-content(30%) 1fr max-content;
		align-items: center;
		gap: 0.5rem 0.6rem;
		margin: 0.75rem 0;
		font-size: 0.9rem;
		line-height: 1.25;
	}
	.value {
		text-align: right;
	}
	.why {
		grid-column: 1 / -1;
		margin-top: -0.4rem;
		padding-bottom: 0.5rem;
		border-bottom: 1px solid var(--rule);
	}
	.rode {
		color: var(--accent);
	}
	.track {
		position: relative;
		height: 1.5rem;
	}
	i {
		position: absolute;
		top: 50%;
		transform: translate(-50%, -50%);
	}
	.range {
		height: 0.7rem;
		border-radius: 0.35rem;
		background: #b9d2ec;
		transform: translateY(-50%);
	}
	.tick {
		width: 3px;
		height: 1.2rem;
		background: var(--link);
	}
	.zero {
		width: 1px;
		height: 2.4rem;
		background: var(--muted);
	}
	.dot {
		width: 0.7rem;
		height: 0.7rem;
		border-radius: 50%;
		background: var(--accent);
	}
</style>
