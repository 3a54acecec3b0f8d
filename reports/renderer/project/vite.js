// Laid over Evidence's configuration of Vite by install/patch.js. It is all for a quicker compile.
import { build } from 'esbuild';
import { basename, resolve } from 'node:path';

/**
 * `import load from './big.js?apart'` gives a function that imports that module in the browser.
 * esbuild bundles it in a fraction of the time that Rollup takes over ECharts or DuckDB.
 */
const apart = {
	name: 'apart',
	enforce: 'pre',
	async load(id, { ssr } = {}) {
		const [file, query] = id.split('?');
		if (query !== 'apart') return;
		if (ssr) return 'export default null';
		const { outputFiles } = await build({
			entryPoints: [file],
			bundle: true,
			minify: true,
			format: 'esm',
			target: 'es2020',
			write: false,
			define: { 'process.env.NODE_ENV': '"production"' }
		});
		const asset = this.emitFile({ type: 'asset', name: basename(file), source: outputFiles[0].text });
		return `export default () => import(/* @vite-ignore */ import.meta.ROLLUP_FILE_URL_${asset})`;
	}
};

const plainServer = {
	name: 'plain-server',
	config: (_, { isSsrBuild }) => (isSsrBuild ? { build: { rollupOptions: { treeshake: false } } } : {})
};

export default {
	plugins: [apart, plainServer],
	resolve: {
		// Evidence's own way to DuckDB, which no page takes.
		alias: { '@evidence-dev/universal-sql/client-duckdb': resolve('src/components/renderer/results.js') }
	}
};
