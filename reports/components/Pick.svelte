<!-- Lets the reader choose a value of one column, or `several` of them, and hands on its rows. -->
<script>
	import { column, distinct } from './columns.js';
	import Choice from './Choice.svelte';

	export let data;
	export let by;
	export let label = column(by).label;
	/** The value chosen at first, if there is such a row. */
	export let start = undefined;
	/** How many values are chosen at first, where more than one can be. */
	export let several = 0;

	const { full } = column(by);
	let picked;

	$: all = [...data];
	$: values = distinct(all, by);
	$: kept = (picked ?? [start]).filter((value) => values.includes(value));
	$: chosen = kept.length ? kept : values.slice(0, several || 1);
	$: rows = all.filter((row) => chosen.includes(row[by]));

	function pick({ detail: value }) {
		if (!several) picked = [value];
		else if (!chosen.includes(value)) picked = [...chosen, value];
		else if (chosen.length > 1) picked = chosen.filter((other) => other !== value);
	}
</script>

<Choice {label} {values} {chosen} text={full} several={several > 0} on:pick={pick} />
<slot {rows} row={rows[0]} value={chosen[0]} />
