// What the pages about races say first.
import { count, day, distinct, duration, list, show } from '../columns.js';

const HEADLINE_S = 900;

export function calendar(underWay, [next], [last]) {
	const starters = next?.riders ? count(next.riders, 'rider') : 'no starters yet';
	const ahead = next && `Next is ${next.race}, on ${day(next.date)}, with ${starters}.`;
	if (next || underWay.length) return [racing(underWay), ahead].filter(Boolean).join(' ');
	if (last) return `No race is coming. The last was ${last.race}, on ${day(last.date)}.`;
	return 'There are no races yet. List past and coming race days in races.csv.';
}

export const racing = (races) =>
	races.length && `${list(distinct(races, 'race'))} ${races.length > 1 ? 'are' : 'is'} under way.`;

export function overview(race, reserves) {
	const when = race.days > 1 ? `from ${day(race.first_date)} to` : 'on';
	const starters = race.riders ? count(race.riders, 'starter') : 'no starters';
	const waiting = reserves ? ` and ${count(reserves, 'reserve')}` : '';
	const left = race.state === 'under way' ? ` It is under way, with ${count(race.coming_days, 'day')} to go.` : '';
	return `${count(race.stages, 'stage')} ${when} ${day(race.last_date)}, with ${starters}${waiting}.${left}`;
}

export function outlook(stage, forecasts) {
	const top = strongest(forecasts);
	if (!top) return `${heading(stage)} There is no forecast for it yet.`;
	const range = top.low_w === null ? '' : ` (${Math.round(top.low_w)} to ${show(top, 'high_w')})`;
	return `${heading(stage)} ${top.rider} is forecast to ride ${effort(top, forecasts)}${range}.`;
}

export function debrief(stage, efforts) {
	const top = strongest(efforts);
	if (!top) return `${heading(stage)} It has no whole ride with usable power, and so no best efforts.`;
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
