// Fits a fresh node_modules to Paceline. Throws if an upgrade has moved what it expects.
import { copyFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';

// The only DuckDB-Wasm with Parquet built in, so the only one that works offline, is older than
// these two settings.
const client = 'node_modules/@evidence-dev/universal-sql/src/client-duckdb/browser.js';
const source = readFileSync(client, 'utf8');
const settings = /^.*'SET (ieee_floating_point_ops|old_implicit_casting) .*$/gm;
if (source.match(settings)?.length !== 2) throw new Error(`${client} has changed`);
writeFileSync(client, source.replace(settings, ''));

// The SQL console and the settings screens pull in every stock component, which is most of a
// stock build's time and memory. The hooks hide an error from the log and write its stack into the
// page. The rest serves the stock layout, which pages/ replaces.
const template = 'node_modules/@evidence-dev/evidence/template';
for (const unused of [
	'src/hooks.client.js',
	'src/hooks.server.js',
	'src/pages/api',
	'src/pages/explore',
	'src/pages/settings',
	'src/pages/fix-tprotocol-service-worker.js',
	'src/pages/manifest.webmanifest',
	'static'
]) {
	rmSync(`${template}/${unused}`, { recursive: true });
}
copyFileSync('toolchain/app.html', `${template}/src/app.html`);
