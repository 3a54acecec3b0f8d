// What the model record and the plan comparison say first.
import { count, distinct, list, show } from '../columns.js';
import { where } from '../rows.js';

/** Takes each model's overall row. A rider's own site has only that rider's statement. */
export function record(models, [ownRecord]) {
	const [ours] = where(models, { key: 'default' });
	const [simple] = where(models, { key: 'last5' });
	if (!ours || !simple) {
		return ownRecord?.statement ?? 'There is no record yet. It needs more past race days in races.csv.';
	}
	const coverage =
		ours.coverage_pct === null ? '' : ` The 80% range held ${show(ours, 'coverage_pct')} of outcomes.`;
	return (
		`Over ${count(ours.race_days, 'past race day')} the forecasts were off by ` +
		`${show(ours, 'error_pct')}, and the mean of a rider's last five by ` +
		`${show(simple, 'error_pct')}.${coverage}`
	);
}

/** Takes each model's row for one rider and terrain. */
export function cellRecord([ours]) {
	if (!ours) return '';
	const caveat = ours.race_days_note ? ' That is too few to judge by.' : '';
	return `Off by ${show(ours, 'error_pct')}, over ${count(ours.race_days, 'race day')}.${caveat}`;
}

export function plans(outcomes) {
	if (!outcomes.length) return 'There are no plans yet. Describe a camp in plans/<name>.csv.';
	return distinct(outcomes, 'plan')
		.map((plan) => {
			const judged = where(outcomes, { plan }).filter((row) => row.verdict !== null);
			if (!judged.length) return `“${plan}” comes before no race that has a forecast.`;
			const riders = (verdict) => distinct(where(judged, { verdict }), 'rider').length;
			const moves = ['higher', 'lower']
				.filter(riders)
				.map((verdict) => `${verdict} for ${count(riders(verdict), 'rider')}`);
			if (!moves.length) return `“${plan}” makes no difference beyond the noise.`;
			const isNew = judged.some((row) => row.is_out_of_range);
			const caveat = isNew ? ', though the data holds nothing quite like it' : '';
			return `With “${plan}” the forecast is ${list(moves)}${caveat}.`;
		})
		.join(' ');
}
