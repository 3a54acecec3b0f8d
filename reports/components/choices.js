// What the reader has picked. It is kept in the page's address, so that it survives a reload and
// Back, and can be sent on. Choices with one label move together.
import { browser } from '$app/environment';
import { getContext, setContext } from 'svelte';
import { derived, readable, writable } from 'svelte/store';

const address = writable(new URLSearchParams(browser ? location.search : ''));

/** A store of the texts that were picked under this label. */
export function choice(label) {
	const key = label.toLowerCase().replaceAll(' ', '-');
	const { subscribe } = derived(address, (query) => query.getAll(key));
	function set(values) {
		const query = new URLSearchParams(location.search);
		query.delete(key);
		for (const value of values) query.append(key, value);
		history.replaceState(history.state, '', `?${query}${location.hash}`);
		address.set(query);
	}
	return { subscribe, set };
}

/** A store of the choices around this component, as pairs of a label and a text. */
export const surroundings = () => getContext('choices') ?? readable([]);

/** Adds this component's own pairs to the surroundings of everything inside it. */
export function surround() {
	const own = writable([]);
	setContext('choices', derived([surroundings(), own], (both) => both.flat()));
	return own;
}
