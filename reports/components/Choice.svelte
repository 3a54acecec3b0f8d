<!-- Buttons for a few values and a menu for many. One value alone is no choice. -->
<script>
	import { createEventDispatcher } from 'svelte';

	export let label;
	export let values;
	export let chosen;
	export let text = String;
	export let several = false;

	const dispatch = createEventDispatcher();

	$: isMenu = !several && (values.length > 6 || values.map(text).join('').length > 48);
	$: isCrowd = several && values.length > 10;
	$: others = values.filter((value) => !chosen.includes(value));

	function add({ target }) {
		dispatch('pick', others[target.selectedIndex - 1]);
		target.selectedIndex = 0;
	}
</script>

{#if values.length > 1}
	<div class="choice" role="group" aria-label={label}>
		<span>{label}</span>
		{#if isMenu}
			<select
				aria-label={label}
				on:change={(event) => dispatch('pick', values[event.target.selectedIndex])}
			>
				{#each values as value}
					<option selected={chosen.includes(value)}>{text(value)}</option>
				{/each}
			</select>
		{:else}
			{#each isCrowd ? chosen : values as value}
				<button aria-pressed={chosen.includes(value)} on:click={() => dispatch('pick', value)}>
					{text(value)}
				</button>
			{/each}
			{#if isCrowd}
				<select aria-label="Add to {label}" on:change={add}>
					<option>Add…</option>
					{#each others as value}<option>{text(value)}</option>{/each}
				</select>
			{/if}
		{/if}
	</div>
{/if}

<style>
	.choice {
		display: inline-flex;
		flex-wrap: wrap;
		align-items: center;
		gap: 0.25rem;
		max-width: 100%;
		padding: 0.25rem 1rem 0.25rem 0;
		font-size: 0.85rem;
	}
	span {
		margin-right: 0.15rem;
		color: var(--muted);
	}
	button,
	select {
		max-width: 100%;
		padding: 0.35rem 0.55rem;
		border: 1px solid var(--rule);
		border-radius: 0.4rem;
		background: white;
		appearance: auto;
	}
	button[aria-pressed='true'] {
		border-color: var(--ink);
		background: var(--ink);
		color: white;
	}
</style>
