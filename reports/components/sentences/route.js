// What the pages about lap routes say first.
import { clock, count, day, list, show } from '../columns.js';

/** Takes the routes, the most ridden first. */
export function overview(routes, isOwn) {
	if (!routes.length && isOwn) return 'None of your rides covers one of the team’s lap routes yet.';
	if (!routes.length) return 'There are no lap routes yet. Put a GPX, FIT or TCX file in routes/.';
	const [{ route, laps }] = routes;
	if (!laps) return 'No ride has covered the whole of a route yet.';
	return `The most ridden route is ${route}, with ${count(laps, 'lap')}.`;
}

/** Takes the laps, the fastest first. */
function fastest(route, laps) {
	const course = `${show(route, 'distance_km')}`;
	if (!laps.length) return `No ride with GPS covers all ${course} in this direction yet.`;
	const [{ rider, time_s, date }] = laps;
	const among = laps.length > 1 ? `fastest of ${count(laps.length, 'lap')}` : 'only lap';
	return `The ${among} over these ${course} is ${clock(time_s)}, by ${rider} on ${day(date)}.`;
}

/** Takes the route's models, the most stable first. The lack of styles comes before all else. */
export function lead(route, laps, [model]) {
	const record = fastest(route, laps);
	if (model?.is_stable === false) return `The laps here show no distinct styles. ${record}`;
	return model?.is_stable ? `${record} The laps fall into ${count(model.clusters, 'style')}.` : record;
}

const seconds = (time) => (time < 60 ? `${Math.round(time)} s` : clock(time));

/** The stretches of one change with the most of `size`, in the order of the road. */
function places(stretches, change, size, say) {
	const largest = stretches.filter((one) => one.change === change).sort((a, b) => b[size] - a[size]);
	const named = largest.slice(0, 2).sort((a, b) => a.from_km - b.from_km);
	const span = ({ from_km, to_km }) =>
		[from_km, to_km].map((km) => Number(km.toFixed(to_km - from_km < 0.1 ? 2 : 1))).join(' to ');
	return list(named.map((one) => `from km ${span(one)} (${say(one)})`));
}

const watts = ({ power_w, target_w }) => `${target_w} W instead of ${power_w}`;

export function pacingAdvice({ rider, typical_s, typical_power_w, saved_s }, stretches) {
	const lap = `${rider}’s typical lap of ${clock(typical_s)}`;
	if (!typical_power_w) return `${lap} lacks power. Pacing advice needs a lap with a power meter.`;
	if (saved_s == null) return `No pacing could be worked out for ${lap}.`;
	if (saved_s < 1) return `${lap} is well paced: the same work would not save a second.`;
	const changes = ['harder', 'easier']
		.map((change) => [change, places(stretches, change, 'moved_j', watts)])
		.map(([change, where]) => (where ? ` Ride ${change} ${where}.` : ''));
	return `Paced better, ${lap} would be about ${seconds(saved_s)} faster for no more work.${changes.join('')}`;
}

export function styleAdvice({ style, lost_s, style_power_w }, stretches, model) {
	if (!model.is_stable) return 'There are no stable styles here to learn from.';
	if (!style) return 'No other style is both faster and within this rider’s reach.';
	const loss = (one) =>
		seconds(one.gain_s) + (one.power_w && one.target_w ? `, at ${one.power_w} W against ${one.target_w}` : '');
	const power = style_power_w ? `, on ${style_power_w} W` : '';
	return (
		`The style “${style}” is within reach and ${seconds(lost_s)} faster${power}. ` +
		`Most is lost to it ${places(stretches, 'style', 'gain_s', loss)}.`
	);
}

export function basis({ laps, last_date, typical_power_w, work_kj, paced_work_kj }) {
	const which = laps > 1 ? `the mean of the latest ${laps}, up to` : 'a single one, of';
	const lap = `The typical lap is ${which} ${day(last_date)}`;
	if (paced_work_kj == null) return `${lap}.`;
	return (
		`${lap}: ${typical_power_w} W and ${work_kj} kJ. Paced better it takes ${paced_work_kj} kJ, ` +
		'at no higher weighted power. That is a model’s estimate, with wind and drafting as they were.'
	);
}
