import { column } from './columns.js';

// A spreadsheet runs a cell that starts like a formula. Where the list separator is a semicolon
// it takes no notice of our quotes, so a cell can also start after one, a tab or a line break.
const FORMULA = /(^|[;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])/g;

function cell(value) {
	if (value === null || value === undefined) return '';
	if (value instanceof Date) return value.toISOString().slice(0, 10);
	if (typeof value !== 'string') return String(value);
	return `"${value.replace(FORMULA, "$1'").replaceAll('"', '""')}"`;
}

/** The byte order mark tells Excel that the text is UTF-8. */
export function toCsv(rows, names) {
	const headings = names.map(column).map((c) => (c.isTime ? `${c.label} (s)` : c.heading));
	const lines = [headings, ...rows.map((row) => names.map((name) => row[name]))];
	return '\ufeff' + lines.map((line) => line.map(cell).join(',') + '\r\n').join('');
}
