import { column } from './columns.js';

/** One row per `by`, with a column of `value` for each `across`, in the unit of `value`. */
export function pivot(rows, by, across, value) {
	const unit = value.match(/_(w_per_kg|w|pct)$/)[0];
	const heading = (row) => column(across).full(row[across]) + unit;
	const blank = Object.fromEntries([...rows].map((row) => [heading(row), null]));
	const wide = new Map();
	for (const row of rows) {
		if (!wide.has(row[by])) {
			wide.set(row[by], { [by]: row[by], [`${by}_link`]: row[`${by}_link`], ...blank });
		}
		wide.get(row[by])[heading(row)] = row[value];
	}
	return [...wide.values()];
}

/** The rows that have the given values, or one of a list of them. */
export function where(rows, wanted) {
	const lists = Object.entries(wanted).map(([name, value]) => [name, [value].flat()]);
	return [...rows].filter((row) => lists.every(([name, values]) => values.includes(row[name])));
}

/** Each season with its best efforts, from the curves of its rider. */
export function withPower(seasons, curves, power) {
	const bests = pivot(curves, 'period', 'duration_s', power);
	return seasons.map(({ rider, season, ...totals }) => {
		const { period, ...best } = bests.find((row) => row.period === String(season)) ?? {};
		return { season, ...best, ...totals };
	});
}
