// From rows and Plot's properties to an ECharts option.
//   kind      line (the default), area, bar, stack, scatter, cloud (a scatter without axes),
//             or map (a line, to scale)
//   x, y      columns; y may be several of one unit
//   series    a column that splits the rows
//   details   further columns for the tooltip
//   label     a column that names each point of a scatter
//   behind    a column shaded on an axis of its own, such as altitude
//   spans     [{ name, from, to }] marked along x
//   diagonal  draw y = x
//   colours   in place of the usual ones
//   order     every value of `series`, so that each keeps its colour from chart to chart
import { column, distinct } from './columns.js';

const COLOURS = '#1d63ab #e0671b #2a9070 #9b51b8 #c2a100 #d1406b #3ab0d1 #6b7280'.split(' ');
const MUTED = '#5d6b7c';
const DURATION_TICKS_S = [1, 10, 60, 300, 1200, 7200];
const MARGIN = { left: 4, right: 18, top: 14, bottom: 22 };

/** The series that have something to draw. */
export function seriesOf(rows, { x, y, series, order, colours = COLOURS }) {
	const groups = series
		? (order ?? distinct(rows, series)).map((value) => ({
				name: column(series).full(value),
				y,
				rows: rows.filter((row) => row[series] === value)
			}))
		: [y].flat().map((name) => ({ name: column(name).label, y: name, rows }));
	return groups
		.map((group, i) => ({ ...group, colour: colours[i % colours.length] }))
		.filter((group) => group.rows.some((row) => row[x] !== null && row[group.y] !== null));
}

export function chartOption(series, spec, width, height) {
	const { kind = 'line', x, behind, diagonal } = spec;
	const rows = series.flatMap((one) => one.rows);
	const option = {
		animation: false,
		useUTC: true,
		textStyle: { fontFamily: 'system-ui, sans-serif', color: MUTED },
		grid: { ...MARGIN, containLabel: true },
		xAxis: xAxis(x, rows, kind, width),
		yAxis: [{ ...valueAxis(series[0].y), scale: !hasBars(kind) }],
		tooltip: tooltip(series, spec),
		series: series.map((one) => drawing(one, spec))
	};
	if (!option.xAxis.name) option.grid.bottom = 8;
	if (kind === 'map') toScale(option, rows, spec, width, height);
	if (kind === 'cloud') option.xAxis = option.yAxis = { show: false, scale: true };
	if (diagonal) option.series.push(diagonalOf(rows, spec));
	if (behind && rows.some((row) => row[behind] !== null)) {
		const axisLabel = { formatter: column(behind).full };
		option.yAxis.push({ ...valueAxis(behind), axisLabel, splitLine: { show: false } });
		const shade = drawing({ rows, y: behind, colour: '#a9b3bf' }, { kind: 'area', x });
		option.series.push({ ...shade, yAxisIndex: 1, z: 1, lineStyle: { width: 0 } });
	}
	return option;
}

const hasBars = (kind) => kind === 'bar' || kind === 'stack';
const hasDots = (kind) => kind === 'scatter' || kind === 'cloud';

// ECharts' own log axis has ticks only at powers of ten, which no rider thinks in.
const place = (x, value) => (x === 'duration_s' ? Math.log(value) : value);

function valueAxis(name) {
	const { isTime, text } = column(name);
	const formatter = (value) => (isTime ? text(value) : value.toLocaleString('en-GB'));
	return {
		type: 'value',
		scale: true,
		splitNumber: 4,
		axisLabel: { formatter, hideOverlap: true },
		axisLine: { show: false },
		axisTick: { show: false },
		splitLine: { lineStyle: { color: '#e8ecf1' } }
	};
}

function xAxis(x, rows, kind, width) {
	const sample = rows.find((row) => row[x] !== null)[x];
	const values = distinct(rows, x);
	const isShort = values.length < 8;
	if (typeof sample === 'string') {
		const everyLabel = { interval: 0, width: (width - 60) / values.length, overflow: 'break' };
		return { type: 'category', axisLabel: isShort ? everyLabel : {} };
	}
	if (sample instanceof Date) {
		const formatter = { year: '{yyyy}', month: '{MMM}', day: '{d} {MMM}', hour: ' ' };
		const axisLabel = { formatter, hideOverlap: true };
		return { type: 'time', minInterval: 864e5, splitNumber: width / 110, axisLabel };
	}
	const named = { name: column(x).heading, nameLocation: 'middle', nameGap: 26 };
	const axis = { ...valueAxis(x), ...named, splitNumber: width / 90 };
	if (kind === 'scatter') return { ...axis, boundaryGap: ['15%', '15%'] };
	Object.assign(axis, { min: 'dataMin', max: 'dataMax' });
	if (x !== 'duration_s') {
		const ends = { showMinLabel: isShort, showMaxLabel: isShort };
		return { ...axis, axisLabel: { ...axis.axisLabel, ...ends } };
	}
	const ticks = values.filter((s) => isShort || DURATION_TICKS_S.includes(s));
	const formatter = (value) => column(x).text(Math.round(Math.exp(value)));
	const axisLabel = { customValues: ticks.map(Math.log), formatter };
	return { ...axis, axisLabel, splitLine: { show: false } };
}

function drawing({ name, rows, y, colour }, { kind = 'line', x, label, spans }) {
	const common = { name, color: colour, data: rows.map((row) => [place(x, row[x]), row[y]]) };
	if (hasBars(kind)) {
		return { ...common, type: 'bar', stack: kind === 'stack' ? 'all' : undefined, barMaxWidth: 36 };
	}
	if (hasDots(kind)) {
		const formatter = ({ dataIndex }) => String(rows[dataIndex][label]);
		return {
			...common,
			type: 'scatter',
			symbolSize: rows.length > 100 ? 6 : 10,
			label: { show: Boolean(label), formatter, position: 'top', width: 110, overflow: 'truncate' },
			labelLayout: { hideOverlap: true }
		};
	}
	return {
		...common,
		type: 'line',
		symbol: 'circle',
		showSymbol: rows.filter((row) => row[y] !== null).length < 30,
		lineStyle: { width: rows.length > 100 ? 1.5 : 2 },
		areaStyle: kind === 'area' ? { opacity: 0.35, origin: 'start' } : undefined,
		markArea: spans && {
			silent: true,
			itemStyle: { color: 'rgba(224, 103, 27, 0.2)' },
			label: { color: '#a8470b', position: 'insideTop', distance: -14 },
			data: spans.map((span) => [{ name: span.name, xAxis: span.from }, { xAxis: span.to }])
		}
	};
}

function extent(values) {
	const known = values.filter(Number.isFinite);
	return [known.reduce((a, b) => Math.min(a, b)), known.reduce((a, b) => Math.max(a, b))];
}

function diagonalOf(rows, { x, y }) {
	const data = extent(rows.flatMap((row) => [row[x], row[y]])).map((end) => [end, end]);
	const lineStyle = { type: 'dashed', width: 1 };
	return { type: 'line', data, color: MUTED, lineStyle, symbol: 'none', silent: true };
}

/** A kilometre is as long across as it is up. The first point, the start, gets a dot. */
function toScale(option, rows, { x, y }, width, height) {
	const [across, up] = [x, y].map((name) => extent(rows.map((row) => row[name])));
	const perPixel = 1.15 * Math.max((across[1] - across[0]) / width, (up[1] - up[0]) / height);
	const axis = ([least, most], pixels) => ({
		show: false,
		min: (least + most - perPixel * pixels) / 2,
		max: (least + most + perPixel * pixels) / 2
	});
	option.grid = { left: 0, right: 0, top: 0, bottom: 0 };
	option.xAxis = axis(across, width);
	option.yAxis = [axis(up, height)];
	option.tooltip = undefined;
	const label = { show: true, formatter: 'Start', position: 'right' };
	option.series.push({ type: 'scatter', data: [[rows[0][x], rows[0][y]]], color: COLOURS[1], label });
}

/** Built from text nodes, so that no name can become markup. */
function tooltip(series, { kind, x, label, behind, details = [] }) {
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
		trigger: hasDots(kind) ? 'item' : 'axis',
		confine: true,
		className: 'tooltip',
		extraCssText: 'white-space: normal; max-width: 260px; font-size: 13px',
		formatter
	};
}
