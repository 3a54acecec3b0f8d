// A table as a download: what it shows, and whom and what it is about.
import { column } from './columns.js';

/** `about` holds the choices around the table, as pairs of a label and a text. */
export function download(page, name, about, names, rows) {
	const columns = names.flatMap((key) => {
		const { label, heading, isTime } = column(key);
		const own = [key, isTime ? `${label} (s)` : heading];
		return rows.some((row) => row[`${key}_note`]) ? [own, [`${key}_note`, `${label}, note`]] : [own];
	});
	const told = about.filter(([label]) => !names.some((key) => column(key).label === label));
	const words = [page, name, ...about.map(([, text]) => text)].join(' ');
	return {
		file: words.toLowerCase().match(/[\p{L}\p{N}]+/gu).join('-'),
		lines: [
			[...told.map(([label]) => label), ...columns.map(([, heading]) => heading)],
			...rows.map((row) => [...told.map(([, text]) => text), ...columns.map(([key]) => row[key])])
		]
	};
}
