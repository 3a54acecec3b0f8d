// A page's query results travel inside its HTML, where render.js put them. Only a query that it
// could not foresee, such as one that follows a dropdown on a team's page, starts DuckDB here.
import { browser } from '$app/environment';
import { base } from '$app/paths';

let results;
let engine;

export function query(sql) {
	// Evidence heads each query with a comment that holds its name and the hash of its text.
	const [heading] = sql.split('\n', 1);
	if (!browser) return unpack(globalThis.queryWhileRendering(heading, sql));
	results ??= JSON.parse(document.getElementById('results').textContent);
	if (heading in results) return unpack(results[heading]);
	engine ??= startEngine();
	return engine.then((duckdb) => duckdb.query(sql));
}

function unpack({ columns, values }) {
	const rows = values.map((row) =>
		Object.fromEntries(
			columns.map(({ name, evidenceType }, i) => [
				name,
				evidenceType === 'date' && row[i] !== null ? new Date(row[i]) : row[i]
			])
		)
	);
	return Object.defineProperty(rows, '_evidenceColumnTypes', { value: columns });
}

async function startEngine() {
	const duckdb = await import('@evidence-dev/universal-sql/client-duckdb');
	const tables = await (await fetch(`${base}/data/manifest.json`)).json();
	await duckdb.setParquetURLs(tables, { addBasePath: (path) => base + path });
	await duckdb.updateSearchPath(Object.keys(tables));
	return duckdb;
}
