// Fits a fresh node_modules to Paceline. Throws if an upgrade has moved what it expects.
import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';

const EVIDENCE = 'node_modules/@evidence-dev';
const STOCK = `${EVIDENCE}/core-components/dist`;

/** Replaces `old` in the files, which must hold it `times` times in all. */
function edit(files, old, times, replacement) {
	let found = 0;
	for (const file of [files].flat()) {
		const replace = (text) => (found++, replacement(text));
		writeFileSync(file, readFileSync(file, 'utf8').replaceAll(old, replace));
	}
	if (found !== times) throw new Error(`Evidence has ${old} ${found} times, not ${times}`);
}

// Charts and maps build their tooltips as HTML, in template strings. Each now escapes what it
// takes in, except the coloured dot that ECharts hands over as HTML.
const drawings = readdirSync(`${STOCK}/unsorted/viz`, { recursive: true })
	.filter((file) => /(?<!stories|spec)\.(svelte|js)$/.test(file))
	.map((file) => `${STOCK}/unsorted/viz/${file}`);
const ESCAPED = `\${String($1).replace(/[&<>"']/g, (c) => '&#' + c.charCodeAt(0) + ';')}`;
edit(drawings, /`[^`]*`/g, 93, (text) =>
	/<(span|div|a) /.test(text) ? text.replace(/\$\{([^}]*)(?<!\.marker)\}/g, ESCAPED) : text
);

// Every query escapes what it takes in, so the few inputs that did so themselves must stop.
const queries = `${EVIDENCE}/preprocess/dist/index.mjs`;
edit(queries, /Text = (?=\\`)/g, 3, (text) => `${text}__sql`);
edit(queries, /\/\/ Functions$/gm, 1, () => `import { sql as __sql } from '$lib/renderer/sql.js';`);
edit(drawings, `value.replaceAll("'", "''")`, 2, () => 'value');
const textInput = `${STOCK}/atoms/inputs/text/TextInput.svelte`;
edit(textInput, /toString\(\) \{\s*return sqlString;/g, 1, () => 'value, toString() { return value;');

// Stock downloads are written as ours are, with no formulas.
const download = `${STOCK}/unsorted/ui/DownloadData.svelte`;
edit(download, /import \{ ExportToCsv.*/g, 1, () => `import { save } from '$lib/csv.js';`);
const lines = '[Object.keys(data_copy[0]), ...data_copy.map(Object.values)]';
edit(download, /const csvExporter[^}]*/g, 1, () => `save(options.filename, ${lines});`);

// A row's link must load the whole document, as links that leave the site do: it holds the results.
edit(`${STOCK}/unsorted/viz/table/TableRow.svelte`, /new URL\(url.* !== .*origin/g, 1, () => 'true');

// The SQL console and the settings screens pull in every stock component, which is most of a
// stock build's time and memory. The hooks hide an error from the log and write its stack into the
// page. The rest serves the stock layout, which pages/ replaces.
const template = `${EVIDENCE}/evidence/template`;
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
const ours = `import { mergeConfig } from 'vite'; import ours from '../../vite.js';`;
edit(`${template}/vite.config.js`, 'export default config', 1, () => `${ours} export default mergeConfig(config, ours)`);
copyFileSync('renderer/install/app.html', `${template}/src/app.html`);
