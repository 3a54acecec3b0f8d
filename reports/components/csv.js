// A spreadsheet runs a cell that starts like a formula. Where the list separator is a semicolon
// it takes no notice of our quotes, so a cell can also start after one, a tab or a line break.
const FORMULA = /(^|[;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])/g;
const FIGURE = /^\s*[+-][\d.,]*[ %/a-z]{0,6}$/i;

const guarded = (text) => text.replace(FORMULA, "$1'");

function cell(value) {
	if (value === null || value === undefined) return '';
	if (value instanceof Date) return value.toISOString().slice(0, 10);
	if (typeof value === 'number' || typeof value === 'boolean') return String(value);
	return `"${guarded(String(value)).replaceAll('"', '""')}"`;
}

/** The byte order mark tells Excel that the text is UTF-8. */
export const toCsv = (lines) =>
	'\ufeff' + lines.map((line) => line.map(cell).join(',') + '\r\n').join('');

export function save(name, lines) {
	const link = document.createElement('a');
	link.href = URL.createObjectURL(new Blob([toCsv(lines)], { type: 'text/csv' }));
	link.download = `${name}.csv`;
	link.click();
}

/** Copied text is bound for a spreadsheet too. There a figure such as -1.2% is no formula. */
export function guardCopy(event) {
	const text = String(getSelection());
	const safe = text.replace(/[^\t\n]+/g, (part) => (FIGURE.test(part) ? part : guarded(part)));
	if (safe === text) return;
	event.clipboardData.setData('text/plain', safe);
	event.preventDefault();
}
