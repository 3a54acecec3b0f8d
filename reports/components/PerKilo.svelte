<!-- Offers W/kg beside W where a weight is known, and hands on the column to show. -->
<script>
	import Choice from './Choice.svelte';

	export let data;

	let unit = 'W';

	$: units = [...data].some((row) => row.power_w_per_kg !== null) ? ['W', 'W/kg'] : ['W'];
	$: suffix = unit === 'W/kg' && units.includes(unit) ? '_w_per_kg' : '_w';
</script>

<Choice label="Unit" values={units} chosen={[unit]} on:pick={({ detail }) => (unit = detail)} />
<slot power="power{suffix}" {suffix} />
