// DuckDB-Wasm as both render.js and the browser use it for a team's pages,
// so that a query gives the same in each.
const ARROW_TYPES = { 2: 'number', 3: 'number', 6: 'boolean', 8: 'date', 10: 'date' };

/** A connection to the tables `names`, such as team.big_days, whose Parquet `read` gives. */
export async function connect(db, names, read) {
	await db.open({ query: { castBigIntToDouble: true, castDecimalToDouble: true } });
	const connection = await db.connect();
	const schemas = [...new Set(names.map((name) => name.split('.')[0]))];
	for (const schema of schemas) await connection.query(`create schema ${schema}`);
	for (const name of names) {
		await db.registerFileBuffer(name, await read(`${name.replace('.', '/')}.parquet`));
		await connection.query(`create table ${name} as select * from read_parquet('${name}')`);
		await db.dropFile(name);
	}
	await connection.query(`pragma search_path = '${schemas}'`);
	return connection;
}

/** Seven digits place a point of a route to a metre. */
export function short(value) {
	if (typeof value === 'bigint') return Number(value);
	if (value?.toArray && value.type) return Array.from(value, short);
	if (typeof value !== 'number' || value % 1 === 0) return value;
	// A timestamp is milliseconds since 1970, which seven digits would move by minutes.
	return Math.abs(value) < 1e7 ? +value.toPrecision(7) : Math.floor(value);
}

/** An Arrow table in a form that can travel as JSON. */
export function pack(table) {
	const columns = table.schema.fields.map(({ name, type }) => ({
		name,
		evidenceType: ARROW_TYPES[type.typeId] ?? 'string',
		typeFidelity: 'precise'
	}));
	const byColumn = columns.map((_, i) => Array.from(table.getChildAt(i), short));
	const values = Array.from({ length: table.numRows }, (_, row) => byColumn.map((c) => c[row]));
	return { columns, values };
}

/** The rows that Evidence expects of a query. */
export function unpack({ columns, values }) {
	const rows = values.map((cells) => {
		const row = {};
		columns.forEach(({ name, evidenceType }, i) => {
			row[name] = evidenceType === 'date' && cells[i] !== null ? new Date(cells[i]) : cells[i];
		});
		return row;
	});
	return Object.defineProperty(rows, '_evidenceColumnTypes', { value: columns });
}
