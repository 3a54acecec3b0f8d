// What the pages about races say first.
import { count, day, duration, show } from '../columns.js';

const HEADLINE_S = 900;

export function calendar([next], [last]) {
	if (next) return `Next is ${next.race}, on ${day(next.date)}, with ${count(next.riders, 'rider')}.`;
	if (last) return `No race is coming. The last was ${last.race}, on ${day(last.date)}.`;
	return 'There are no races yet. List past and coming race days in races.csv.';
}

export function outlook(stage, forecasts) {
	const top = strongest(forecasts);
	if (!top) return `${heading(stage)} There is no forecast for it yet.`;
	const range = top.low_w === null ? '' : ` (${Math.round(top.low_w)} to ${show(top, 'high_w')})`;
	return `${heading(stage)} ${top.rider} is forecast to ride ${effort(top, forecasts)}${range}.`;
}

export function debrief(stage, efforts) {
	const top = strongest(efforts);
	if (!top) return `${heading(stage)} No ride of it has usable power, so it has no best efforts.`;
	const against = top.forecast_w === null ? '' : `, against a forecast of ${show(top, 'forecast_w')}`;
	return `${heading(stage)} ${top.rider} rode ${effort(top, efforts)}${against}.`;
}

const heading = ({ race_date, terrain }) =>
	terrain ? `${day(race_date)}, ${terrain.toLowerCase()}.` : `${day(race_date)}.`;

/** The highest power at the headline duration, or on a short stage at the nearest. */
export function strongest(rows) {
	const distance = (row) => Math.abs(row.duration_s - HEADLINE_S);
	return rows.toSorted((a, b) => distance(a) - distance(b) || b.power_w - a.power_w)[0];
}

function effort(top, rows) {
	const isAlone = rows.every((row) => row.rider === top.rider);
	const which = isAlone ? 'a best' : "the team's best";
	return `${which} ${duration(top.duration_s)}, at ${show(top, 'power_w')}`;
}
