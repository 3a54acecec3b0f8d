<!-- The top of a page: its title, where the front matter cannot know it, and its answer. -->
<script>
	import { page } from '$app/stores';
	import { forReader } from './reader.js';

	export let title = undefined;
	export let text;
</script>

<svelte:head>
	{#if title}<title>{title}</title>{/if}
</svelte:head>

{#if title}<h1 class="title">{title}</h1>{/if}
<p class="lead">{forReader(text, $page.data.site)}</p>
