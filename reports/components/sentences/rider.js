// What a rider's page says above its charts.
import { count, day, duration, show } from '../columns.js';
import { cutOff, reasons } from './morning.js';

/** `row` is the rider's on Today's board. */
export function condition(rider, row, site) {
	if (!rider.is_current) return absence(rider);
	if (!rider.last_ride_date) {
		const advice = row.is_silent && !site.only_rider && `Put ride files in rides/${rider.rider}/.`;
		return [cutOff([row]), reasons(row), advice].filter(Boolean).join(' ') || 'No ride has arrived yet.';
	}
	const state =
		rider.form === null
			? `Fitness is ${show(rider, 'fitness')} and still catching up, so there is no form yet.`
			: `Form is ${show(rider, 'form')} on a fitness of ${show(rider, 'fitness')}.`;
	const next = rider.current_race
		? `${rider.current_race} is under way.`
		: rider.next_race && `Next is ${rider.next_race}, on ${day(rider.next_race_date)}.`;
	const parts = [cutOff([row]), reasons(row), !rider.is_fatigued && !row.is_silent && state, next];
	return parts.filter(Boolean).join(' ');
}

function absence({ roster, joined_on, left_on, last_ride_date }) {
	if (roster === 'has left') return `Left the team on ${day(left_on)}.`;
	if (roster === 'yet to join') return `Joins the team on ${day(joined_on)}.`;
	return last_ride_date ? `No ride since ${day(last_ride_date)}.` : 'No rides.';
}

export function criticalPower(rider) {
	if (rider.critical_power_w === null) {
		const reason = rider.no_fit_reason?.toLowerCase() ?? 'no recent rides with power';
		return `There is no figure today: ${reason}.`;
	}
	return (
		`Critical power is ${show(rider, 'critical_power_w')} and W′ ${show(rider, 'w_prime_kj')}. ` +
		`The efforts behind them lie about ${show(rider, 'fit_error_w')} from the fitted curve ` +
		`(R² ${show(rider, 'fit_r2')}).` +
		(rider.is_fit_provisional ? ' They come from few rides, so both are provisional.' : '')
	);
}

/** Speaks of the 5 minute effort after the most work. */
export function durability(efforts, days) {
	const tired = efforts
		.filter((row) => row.duration_s === 300 && row.prior_work_kj > 0 && row.loss_pct !== null)
		.at(-1);
	if (!tired) return '';
	return (
		`After ${show(tired, 'prior_work_kj')} of work the best ${duration(300)} is ` +
		`${show(tired, 'power_w')}, ${show(tired, 'loss_pct')} under the best of the last ${count(days, 'day')} ` +
		`(from ${count(tired.rides, 'ride')}). A drop can also mean that nothing hard was tried so late.`
	);
}
