<!-- A chart of a query. plot/option.js lists the properties that it takes. -->
<script context="module">
	// Charts are drawn one after another from the top, and the page answers to a touch in between.
	let last = Promise.resolve();
	const turn = () => (last = last.then(() => new Promise((resolve) => setTimeout(resolve))));
</script>

<script>
	import { onMount } from 'svelte';
	import { column } from './columns.js';
	import Empty from './Empty.svelte';
	import loadECharts from './plot/echarts.js?apart';
	import { chartOption, seriesOf } from './plot/option.js';

	export let data;
	export let height = 260;
	export let empty = 'Nothing to show yet.';

	let init;
	let box;
	let hidden = [];

	onMount(async () => {
		const echarts = await loadECharts();
		await turn();
		init = echarts.init;
	});

	$: width = Math.round(box?.width ?? 0);
	$: spec = $$restProps;
	$: series = seriesOf([...data], spec);
	$: drawn = series.filter(({ name }) => !hidden.includes(name));
	$: title = spec.title ?? column([spec.y].flat()[0]).heading;

	function chart(element, option) {
		const instance = init(element, null, { renderer: 'svg' });
		// So that it scales to the paper when it is printed.
		const scalable = () =>
			element.querySelector('svg').setAttribute('viewBox', `0 0 ${instance.getWidth()} ${instance.getHeight()}`);
		instance.setOption(option);
		scalable();
		return {
			update(next) {
				instance.setOption(next, true);
				instance.resize();
				scalable();
			},
			destroy: () => instance.dispose()
		};
	}

	function toggle(name) {
		if (hidden.includes(name)) hidden = hidden.filter((other) => other !== name);
		else if (drawn.length > 1) hidden = [...hidden, name];
	}
</script>

{#if series.length}
	<figure class="plot">
		<figcaption>
			<span>{title}</span>
			{#if spec.series || Array.isArray(spec.y)}
				{#each series as { name, colour }}
					<button aria-pressed={!hidden.includes(name)} on:click={() => toggle(name)}>
						<i style:background={colour} />{name}
					</button>
				{/each}
			{/if}
		</figcaption>
		<!-- To bind clientWidth, Svelte would make an iframe for each chart. -->
		<div style:height="{height}px" bind:contentRect={box}>
			{#if init && width}
				<div
					role="img"
					aria-label="Chart of {title}"
					style:height="100%"
					use:chart={chartOption(drawn.length ? drawn : series, spec, width, height)}
				/>
			{/if}
		</div>
	</figure>
{:else}
	<Empty text={empty} />
{/if}

<style>
	figure {
		margin: 0.5rem 0 1rem;
	}
	figcaption {
		display: flex;
		flex-wrap: wrap;
		gap: 0.1rem 0.75rem;
		font-size: 0.8rem;
	}
	span {
		margin-right: auto;
		font-weight: 600;
	}
	button {
		text-align: left;
	}
	button[aria-pressed='false'] {
		opacity: 0.35;
	}
	i {
		display: inline-block;
		width: 0.6rem;
		height: 0.6rem;
		margin-right: 0.3rem;
		border-radius: 50%;
	}
</style>
