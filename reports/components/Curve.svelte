<!-- Power against duration. Sprints flatten the rest of it, so the reader can leave them off. -->
<script>
	import Choice from './Choice.svelte';
	import { choice } from './choices.js';
	import { duration } from './columns.js';
	import Plot from './Plot.svelte';

	export let data;
	export let power;
	export let series;
	/** Every value of `series`, so that each keeps its colour whatever is picked. */
	export let order;

	const STARTS_S = [1, 60, 300];
	const picked = choice('From');

	$: shortest_s = STARTS_S.find((start_s) => duration(start_s) === $picked[0]) ?? 1;
</script>

<Choice
	label="From"
	values={data.length ? STARTS_S : []}
	chosen={[shortest_s]}
	text={duration}
	on:pick={({ detail }) => ($picked = [duration(detail)])}
/>
<Plot
	data={data.filter((row) => row.duration_s >= shortest_s)}
	x="duration_s"
	y={power}
	{series}
	{order}
	height={300}
	empty="Nothing to draw. Power comes from rides/, and W/kg needs a weight in measurements.csv."
/>
