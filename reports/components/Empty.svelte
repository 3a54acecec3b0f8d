<!-- Stands where a chart or table has nothing to show, and says what would fill it. -->
<script>
	export let text;
</script>

{#if text}<p class="empty">{text}</p>{/if}
