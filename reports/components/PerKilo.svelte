<!-- Offers W/kg beside W where a weight is known, and hands on the column to show. -->
<script>
	import Choice from './Choice.svelte';
	import { choice } from './choices.js';

	export let data;
	export let opensPerKilo = false;

	const picked = choice('Unit');

	$: units = [...data].some((row) => row.power_w_per_kg !== null) ? ['W', 'W/kg'] : ['W'];
	$: unit = units.includes($picked[0]) ? $picked[0] : units.at(opensPerKilo ? -1 : 0);
	$: suffix = unit === 'W/kg' ? '_w_per_kg' : '_w';
</script>

<Choice label="Unit" values={units} chosen={[unit]} on:pick={({ detail }) => ($picked = [detail])} />
<slot power="power{suffix}" {suffix} />
