// Usage: node render.js DATA SITE BASE_PATH
// Writes every page of the bundle beside this file into SITE, from the Parquet files in DATA.
// Pages with a fixed address come first, and templated pages are found by following their links.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, parse } from 'node:path';
import { Server } from './server/index.js';
import { set_building } from './server/internal.js';
import { manifest } from './server/manifest-full.js';

const [dataFolder, siteFolder, base] = process.argv.slice(2);
const ORIGIN = 'http://localhost';
const RESULTS = '<script id="results" type="application/json">';
const ONLY_SOURCES = 'Pages cannot read the warehouse. sources/NAME.sql gives them team.NAME.';
const ARROW_TYPES = { 2: 'number', 3: 'number', 6: 'boolean', 8: 'date', 10: 'date' };

async function openDatabase() {
	const require = createRequire(import.meta.url);
	const duckdb = require('@duckdb/duckdb-wasm/dist/duckdb-node-blocking');
	const wasm = (name) => ({ mainModule: require.resolve(`@duckdb/duckdb-wasm/dist/${name}`) });
	const bundles = { mvp: wasm('duckdb-mvp.wasm'), eh: wasm('duckdb-eh.wasm') };
	const db = await duckdb.createDuckDB(bundles, new duckdb.VoidLogger(), duckdb.NODE_RUNTIME);
	await db.instantiate();
	db.open({ query: { castBigIntToDouble: true, castDecimalToDouble: true } });
	const connection = db.connect();
	const schemas = readdirSync(dataFolder);
	for (const schema of schemas) {
		connection.query(`create schema ${schema}`);
		for (const file of readdirSync(join(dataFolder, schema))) {
			const name = `${schema}.${parse(file).name}`;
			db.registerFileBuffer(name, readFileSync(join(dataFolder, schema, file)));
			connection.query(`create table ${name} as select * from read_parquet('${name}')`);
			db.dropFile(name);
		}
	}
	connection.query(`pragma search_path = '${schemas}'`);
	return connection;
}

/** The form that components/results.js reads. Seven digits place a point of a route to a metre. */
function pack(table) {
	const columns = table.schema.fields.map(({ name, type }) => ({
		name,
		evidenceType: ARROW_TYPES[type.typeId] ?? 'string',
		typeFidelity: 'precise'
	}));
	const short = (value) => {
		if (typeof value === 'bigint') return Number(value);
		if (typeof value !== 'number' || value % 1 === 0) return value;
		// A timestamp is milliseconds since 1970, which seven digits would move by minutes.
		return Math.abs(value) < 1e7 ? +value.toPrecision(7) : Math.floor(value);
	};
	const byColumn = columns.map((_, i) => Array.from(table.getChildAt(i), short));
	const values = Array.from({ length: table.numRows }, (_, row) => byColumn.map((c) => c[row]));
	return { columns, values };
}

function fail(path, problem) {
	console.error(`The page ${path.slice(base.length)} ${problem}`);
	process.exit(1);
}

async function render(path) {
	const results = {};
	globalThis.queryWhileRendering = (heading, sql) => {
		try {
			return (results[heading] ??= pack(database.query(sql)));
		} catch (error) {
			const name = heading.split(' ')[2];
			const hint = /^Catalog Error: Table/.test(error.message) ? `\n${ONLY_SOURCES}` : '';
			fail(path, `has a query that fails, \`${name}\`: ${error.message}${hint}`);
		}
	};
	const response = await server.respond(new Request(ORIGIN + path));
	const html = await response.text();
	const json = JSON.stringify(results).replaceAll('<', '\\u003c');
	return { status: response.status, markup: html, html: html.replace(RESULTS, () => RESULTS + json) };
}

function write(path, html) {
	const file = join(siteFolder, decodeURIComponent(path.slice(base.length)));
	mkdirSync(dirname(file), { recursive: true });
	writeFileSync(file, html);
}

function* linksToTemplatedPages(markup, from) {
	for (const [, href] of markup.matchAll(/<a [^>]*?href="([^"]*)"/g)) {
		const url = URL.canParse(href, ORIGIN + from) && new URL(href, ORIGIN + from);
		if (url.origin !== ORIGIN || !url.pathname.startsWith(`${base}/`)) continue;
		const path = url.pathname.replace(/\/?$/, '/');
		// An escaped slash could lead out of the site's folder.
		if (/%2f|%5c/i.test(path)) continue;
		if (templates.some(({ pattern }) => pattern.test(path.slice(base.length)))) yield path;
	}
}

const database = await openDatabase();
set_building(); // Stock tables then list the links of all their rows.
const server = new Server(manifest);
await server.init({ env: {} });

const templates = manifest._.routes.filter(({ params }) => params.length);
const fixed = manifest._.routes.filter(({ params }) => !params.length);
const paths = new Set(fixed.map(({ id }) => encodeURI(base + id.replace(/\/?$/, '/'))));
for (const path of paths) {
	const { status, markup, html } = await render(path);
	if (status !== 200) fail(path, 'could not be rendered.');
	write(`${path}index.html`, html);
	for (const link of linksToTemplatedPages(markup, path)) paths.add(link);
}
console.error = () => {}; // SvelteKit logs every page that is not found.
write(`${base}/404.html`, (await render(`${base}/.missing/`)).html);
process.exit(0);
