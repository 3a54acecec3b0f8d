// The content security policy. SvelteKit adds the hash of its own inline script, and no other runs.
const directives = {
	'default-src': ['self'],
	'script-src': ['self', 'wasm-unsafe-eval'],
	'style-src': ['self', 'unsafe-inline'],
	'img-src': ['self', 'data:'],
	'worker-src': ['blob:'],
	'form-action': ['self'],
	'base-uri': ['none']
};

export default { kit: { csp: { mode: 'hash', directives } } };
