<!-- What one rider should change on a route. -->
<script>
	import Plot from '../Plot.svelte';
	import Table from '../Table.svelte';
	import { basis, pacingAdvice, styleAdvice } from '../sentences/route.js';

	export let advice;
	export let stretches;
	export let sections;
	/** The route's most stable styles. A rider's own site has none. */
	export let model;

	const powers = ['typical_w', 'paced_better_w', 'faster_style_w'];
</script>

<p class="advice">{pacingAdvice(advice, stretches)}</p>
{#if model}<p class="advice">{styleAdvice(advice, stretches, model)}</p>{/if}
<Plot
	data={sections}
	x="distance_km"
	y={powers}
	title="Power by section (W)"
	details={['grade_pct']}
	height={220}
	empty=""
/>
<details>
	<summary>Section by section</summary>
	<Table
		data={sections}
		name="advice"
		columns={['section', ...powers, 'gained_by_pacing_s', 'gained_by_style_s']}
		rows={20}
	/>
</details>
<p class="markdown">{basis(advice)}</p>

<style>
	.advice {
		max-width: 46rem;
		margin: 0.5rem 0;
	}
</style>
