<!-- A race day's power over its profile, with the best efforts marked, and W′ balance below. -->
<script>
	import { duration } from '../columns.js';
	import Pick from '../Pick.svelte';
	import Plot from '../Plot.svelte';

	export let trace;
	export let efforts;

	$: points = trace.map((point) => ({ ...point, time_s: point.start_s }));
	$: x = points.at(-1)?.distance_km > 0 ? 'distance_km' : 'time_s';
	$: along = (second) => (points.findLast(({ time_s }) => time_s <= second) ?? points[0])?.[x];
	$: span = (effort) => ({
		name: effort.effort_rank === 1 ? `Best ${duration(effort.duration_s)}` : undefined,
		from: along(effort.start_s),
		to: along(effort.start_s + effort.duration_s)
	});
</script>

<Pick data={efforts} by="duration_s" label="Mark the two best" start={1200} let:rows>
	<Plot
		data={points}
		{x}
		y="power_w"
		behind="altitude_m"
		spans={rows.map(span)}
		details={['heart_rate_bpm']}
		empty="This ride has no power. If another device recorded it, add that file to rides/."
	/>
</Pick>
<Plot
	data={points}
	{x}
	y="w_prime_balance_kj"
	kind="area"
	behind="altitude_m"
	fromZero
	height={150}
	colours={['#2a9070']}
	empty="No W′ balance: it needs a critical power from hard efforts in the weeks before."
/>
