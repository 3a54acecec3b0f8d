<!-- Power against duration. Sprints flatten the rest of it, so the reader can leave them off. -->
<script>
	import Choice from './Choice.svelte';
	import { duration } from './columns.js';
	import Plot from './Plot.svelte';

	export let data;
	export let power;
	export let series;

	let shortest_s = 1;
</script>

<Choice
	label="From"
	values={data.length ? [1, 60, 300] : []}
	chosen={[shortest_s]}
	text={duration}
	on:pick={({ detail }) => (shortest_s = detail)}
/>
<Plot
	data={data.filter((row) => row.duration_s >= shortest_s)}
	x="duration_s"
	y={power}
	{series}
	height={300}
	empty="Nothing to draw. Power comes from rides/, and W/kg needs a weight in measurements.csv."
/>
