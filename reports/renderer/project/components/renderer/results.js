// A page's query results travel inside its HTML, where render.js put them. Only a query that it
// could not foresee, such as one that follows a dropdown on a team's page, starts DuckDB here.
import { browser } from '$app/environment';
import { base } from '$app/paths';
import workerPath from '@duckdb/duckdb-wasm/dist/duckdb-browser-eh.worker.js?url';
import wasmPath from '@duckdb/duckdb-wasm/dist/duckdb-eh.wasm?url';
import { connect, pack, unpack } from './database.js';
import loadDuckDB from './duckdb.js?apart';

let results;
let engine;

export function query(sql) {
	// Evidence heads each query with a comment that holds its name and the hash of its text.
	const [heading] = sql.split('\n', 1);
	if (!browser) return unpack(globalThis.queryWhileRendering(heading, sql));
	results ??= JSON.parse(document.getElementById('results').textContent);
	if (heading in results) return unpack(results[heading]);
	engine ??= startEngine();
	return engine.then(async (connection) => unpack(pack(await connection.query(sql))));
}

async function startEngine() {
	const { AsyncDuckDB, VoidLogger } = await loadDuckDB();
	// A worker is bound by the page's content security policy only if it starts from a blob.
	const script = `importScripts(${JSON.stringify(location.origin + workerPath)})`;
	const blob = URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
	const db = new AsyncDuckDB(new VoidLogger(), new Worker(blob));
	await db.instantiate(location.origin + wasmPath);
	const get = (file) => fetch(`${base}/data/${file}`);
	const read = async (file) => new Uint8Array(await (await get(file)).arrayBuffer());
	return connect(db, await (await get('manifest.json')).json(), read);
}
