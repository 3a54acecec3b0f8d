import { column } from '../columns.js';

/** Built from text nodes, so that no name can become markup. */
export function tooltip(series, { kind, x, label, behind, details = [] }) {
	const line = (row, name) => `${column(name).label}: ${column(name).full(row[name])}`;

	function formatter(hovered) {
		const points = [hovered]
			.flat()
			.filter(({ seriesIndex }) => seriesIndex < series.length)
			.map(({ seriesIndex: i, dataIndex }) => ({ ...series[i], row: series[i].rows[dataIndex] }));
		if (!points.length) return '';
		const [{ row }] = points;
		const box = document.createElement('div');
		const add = (text, style) => {
			const element = box.appendChild(document.createElement('div'));
			Object.assign(element.style, style);
			element.textContent = text;
		};
		if (label) add(row[label], { fontWeight: 600 });
		if (kind === 'cloud') add(points[0].name, { color: points[0].colour });
		else {
			const at = typeof row[x] === 'number' ? line(row, x) : column(x).text(row[x]);
			add(at, { fontWeight: label ? 400 : 600 });
			for (const { name, y, row, colour } of points) {
				add(`${name}: ${column(y).full(row[y])}`, { color: colour });
			}
		}
		for (const name of [behind, ...details]) {
			if ((row[name] ?? null) !== null) add(line(row, name));
		}
		return box;
	}
	return {
		trigger: kind === 'scatter' || kind === 'cloud' ? 'item' : 'axis',
		confine: true,
		className: 'tooltip',
		extraCssText: 'white-space: normal; max-width: 260px; font-size: 13px',
		formatter
	};
}
