// Usage: node render.js BASE_PATH DATA [ROUTE...]
// Renders pages of the bundle beside this file for paceline/site/renderer.py, a line of JSON each
// way. It is sent a path, asks for the rows of the page's queries, and answers with the page.
// Each ROUTE, such as /bikes/[bike]/, is a page of the team's own. Those can query in the browser
// too, so here they get the browser's DuckDB, with the Parquet files in DATA.
import { Console } from 'node:console';
import { readdirSync, readFileSync, readSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { connect, pack, short } from './database.js';
import { Server } from './server/index.js';
import { set_building } from './server/internal.js';
import { manifest } from './server/manifest-full.js';

const [base, dataFolder, ...teamRoutes] = process.argv.slice(2);
const ORIGIN = 'http://localhost';
const MISSING = '/.missing/';
const POLICY = 'http-equiv="content-security-policy" content="';
const RESULTS = '<script id="results" type="application/json">';
const ONLY_SOURCES = 'Pages cannot read the warehouse. sources/NAME.sql gives them team.NAME.';
// How Evidence asks for a query's columns, for its length and for its rows.
const WRAPPED = /^---- (Columns|Length|Data) (\S+).*\n[^]*?SELECT \* FROM \(([^]*)\) AS "inputQuery-/;

const addressOf = (route) => route.id.replace(/\/?$/, '/');
const routeOf = (path) => manifest._.routes.find(({ pattern }) => pattern.test(path));
const incoming = Buffer.alloc(1 << 16);

function receive() {
	const parts = [];
	while (parts.at(-1)?.at(-1) !== 10) {
		const length = readSync(0, incoming);
		if (!length) process.exit(0);
		parts.push(Buffer.from(incoming.subarray(0, length)));
	}
	return JSON.parse(Buffer.concat(parts));
}

function exchange(message) {
	writeFileSync(1, `${JSON.stringify(message)}\n`);
	return receive();
}

function fail(path, problem) {
	console.error(`The page ${path} ${problem}`);
	process.exit(1);
}

/** In the form of `pack`. JSON has dates and decimals as text. */
function ask(name, sql) {
	const { columns, values } = exchange({ name, sql });
	const readers = columns.map(({ evidenceType }) =>
		evidenceType === 'date'
			? (text) => Date.parse(text.includes('T') ? `${text}Z` : text)
			: (value) => short(evidenceType === 'number' ? Number(value) : value)
	);
	const read = (value, i) => (value === null ? null : readers[i](value));
	return { columns, values: values.map((row) => row.map(read)) };
}

/** For one of Paceline's pages. Each query runs once, whatever Evidence wants to know of it. */
function askOnce() {
	const tables = {};
	return (asked) => {
		const [, wanted, name = 'site', sql = asked] = asked.match(WRAPPED) ?? [];
		const { columns, values } = (tables[sql] ??= ask(name, sql));
		const headed = (...names) => names.map((name) => ({ name }));
		if (wanted === 'Length') return { columns: headed('rowCount'), values: [[values.length]] };
		if (wanted === 'Columns') {
			const described = columns.map(({ name, type }) => [name, type]);
			return { columns: headed('column_name', 'column_type'), values: described };
		}
		return { columns: columns.map(({ name, evidenceType }) => ({ name, evidenceType })), values };
	};
}

async function openDatabase() {
	// The queries are small, so optimising DuckDB's code takes longer than it saves.
	setFlagsFromString('--no-wasm-dynamic-tiering --no-wasm-tier-up');
	const require = createRequire(import.meta.url);
	const duckdb = require('@duckdb/duckdb-wasm/dist/duckdb-node-blocking');
	const wasm = (name) => ({ mainModule: require.resolve(`@duckdb/duckdb-wasm/dist/${name}`) });
	const bundles = { mvp: wasm('duckdb-mvp.wasm'), eh: wasm('duckdb-eh.wasm') };
	const db = await duckdb.createDuckDB(bundles, new duckdb.VoidLogger(), duckdb.NODE_RUNTIME);
	await db.instantiate();
	const names = readdirSync(dataFolder, { recursive: true })
		.filter((file) => file.endsWith('.parquet'))
		.map((file) => file.replace(/\.parquet$/, '').replace('/', '.'));
	return connect(db, names, (file) => readFileSync(join(dataFolder, file)));
}

let database;

/** For one of the team's pages. */
async function askDatabase(path) {
	database ??= await openDatabase();
	return (sql) => {
		try {
			return pack(database.query(sql));
		} catch (error) {
			const name = sql.split(/\s/)[2];
			const hint = /^Catalog Error: Table/.test(error.message) ? `\n${ONLY_SOURCES}` : '';
			fail(path, `has a query that fails, \`${name}\`: ${error.message}${hint}`);
		}
	};
}

function* linksToTemplatedPages(markup, from) {
	for (const [, href] of markup.matchAll(/<a [^>]*?href="([^"]*)"/g)) {
		const url = URL.canParse(href, from) && new URL(href, from);
		if (url.origin !== ORIGIN || !url.pathname.startsWith(`${base}/`)) continue;
		const path = url.pathname.slice(base.length).replace(/\/?$/, '/');
		// An escaped slash could lead out of the site's folder.
		if (!/%2f|%5c|%00/i.test(path) && routeOf(path)?.params.length) yield path;
	}
}

/** Without a path, the page for those that are missing. It leads to each with a fixed address. */
async function render(asked) {
	const path = asked || MISSING;
	const route = asked && routeOf(decodeURI(path));
	const query = route && teamRoutes.includes(addressOf(route)) ? await askDatabase(path) : askOnce();
	const results = {};
	globalThis.queryWhileRendering = (heading, sql) => (results[heading] ??= query(sql));
	const response = await server.respond(new Request(ORIGIN + base + path));
	if (asked && response.status !== 200) fail(path, 'could not be rendered.');
	const markup = await response.text();
	// A static host sends no headers of ours, so the policy goes into the page.
	const html = markup
		.replace(POLICY, POLICY + response.headers.get('content-security-policy'))
		.replace(RESULTS, () => RESULTS + JSON.stringify(results).replaceAll('<', '\\u003c'));
	const links = asked
		? linksToTemplatedPages(markup, ORIGIN + base + path)
		: manifest._.routes.filter(({ params }) => !params.length).map(addressOf).map(encodeURI);
	return { html, links: [...new Set(links)] };
}

// Standard output is taken, whatever a page may log.
globalThis.console = new Console(process.stderr);
set_building(); // Stock tables then list the links of all their rows.
const server = new Server(manifest);
await server.init({ env: {} });
for (let path = receive(); ; ) path = exchange(await render(path));
