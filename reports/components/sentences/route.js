// What the pages about lap routes say first.
import { clock, count, day, show } from '../columns.js';

/** Takes the routes, the most ridden first. */
export function overview(routes) {
	if (!routes.length) return 'There are no lap routes yet. Put a GPX, FIT or TCX file in routes/.';
	const [{ route, laps }] = routes;
	if (!laps) return 'No ride has covered a whole route of routes/ yet.';
	return `The most ridden route is ${route}, with ${count(laps, 'lap')}.`;
}

/** Takes the laps, the fastest first. */
export function fastest(route, laps) {
	const course = `${show(route, 'distance_km')}`;
	if (!laps.length) return `No ride with GPS in rides/ covers all ${course} in this direction yet.`;
	const [{ rider, time_s, date }] = laps;
	const among = laps.length > 1 ? `fastest of ${count(laps.length, 'lap')}` : 'only lap';
	return `The ${among} over these ${course} is ${clock(time_s)}, by ${rider} on ${day(date)}.`;
}
