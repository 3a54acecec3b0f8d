// What the Plans page says first, and of one plan against another.
import { count, distinct, list, show } from '../columns.js';
import { where } from '../rows.js';
import { LIKELY_PCT, SMALLEST_CLAIM_PCT, WORTHWHILE_PCT } from './thresholds.js';

const NAMED = 3;

const mean = (rows, name) => rows.reduce((sum, row) => sum + row[name], 0) / rows.length;
const size = (pct) => show({ size_pct: Math.abs(pct) }, 'size_pct');
const isLikely = ({ chance_higher_pct, difference_pct }) =>
	Math.abs(chance_higher_pct - 50) >= LIKELY_PCT - 50 && Math.abs(difference_pct) >= SMALLEST_CLAIM_PCT;
const isSurelySlight = (row) => Math.max(-row.difference_low_pct, row.difference_high_pct) < WORTHWHILE_PCT;
// To one decimal, as it is shown.
const isSlight = (row) =>
	isSurelySlight(row) || (isLikely(row) && Math.round(10 * Math.abs(row.difference_pct)) / 10 < WORTHWHILE_PCT);

/** Takes a row per plan, rider and race, the next race first. */
export function plans(outcomes) {
	if (!outcomes.length) {
		return 'There are no plans yet. Describe a camp in plans/<name>.csv, or run paceline suggest-plan.';
	}
	const [next] = outcomes.filter((row) => row.race_id !== null);
	if (!next) return 'No plan has a day still to come before a race that has a forecast.';
	const judged = where(outcomes, { race_id: next.race_id }).filter((row) => row.verdict !== null);
	if (!judged.length) return `For ${next.race} there is no figure: every plan lies far outside what is known.`;

	const best = distinct(judged, 'rider').map((rider) =>
		where(judged, { rider }).reduce((a, b) => (b.difference_pct > a.difference_pct ? b : a))
	);
	const slight = best.filter(isSlight);
	const gaining = best.filter((row) => !isSlight(row) && isLikely(row) && row.difference_pct > 0);
	const who = (rows) => (rows.length > 1 ? count(rows.length, 'rider') : rows[0].rider);
	const winners = distinct(gaining, 'plan').map((plan) => where(gaining, { plan }));
	winners.sort((a, b) => b.length - a.length);
	const said = winners.slice(0, NAMED).map((rows) => {
		const doubt = rows.every((row) => row.verdict === 'higher') ? '' : 'probably ';
		const gain = size(mean(rows, 'difference_pct'));
		return `“${rows[0].plan}” is ${doubt}best for ${who(rows)}, about ${gain} above training as usual`;
	});
	if (winners.length > NAMED) said.push(`other plans for ${who(winners.slice(NAMED).flat())}`);
	const losing = best.filter((row) => !isSlight(row) && row.verdict === 'lower');
	if (losing.length) said.push(`training as usual beats every plan for ${who(losing)}`);
	if (slight.length) said.push(`no plan is likely to gain enough to matter for ${who(slight)}`);
	const open = best.filter((row) => ![...gaining, ...losing, ...slight].includes(row));
	if (open.length) said.push(`we cannot tell whether any plan beats training as usual for ${who(open)}`);
	const source = judged.some((row) => row.team_share_pct > 0) ? '' : ' That is the literature’s answer.';
	return `For ${next.race}, ${said.join('; ')}.${source}`;
}

/** Takes the row of one plan against another for the whole race. */
export function comparison(row) {
	if (!row) return '';
	if (row.verdict === null) return 'There is no figure: one of these lies far outside what is known.';
	const other = row.is_against_usual ? 'training as usual' : `“${row.against}”`;
	if (row.difference_low_pct === 0 && row.difference_high_pct === 0) {
		return `“${row.plan}” is the same as ${other} on the days that count.`;
	}
	const interval = `95% interval ${show(row, 'difference_low_pct')} to ${show(row, 'difference_high_pct')}`;
	const gap = `${size(row.difference_pct)} ${row.difference_pct > 0 ? 'more' : 'less'} power than ${other}`;
	let verdict = `We cannot tell whether “${row.plan}” or ${other} is better`;
	if (isSlight(row)) {
		const doubt = isSurelySlight(row) ? '' : 'probably ';
		verdict = `The difference between “${row.plan}” and ${other} is ${doubt}too small to matter`;
	} else if (row.verdict !== 'within the noise') verdict = `“${row.plan}” gives about ${gap}`;
	else if (isLikely(row)) verdict = `“${row.plan}” probably gives ${gap}, but not surely`;
	const shares = [`${100 - row.team_share_pct}% literature`, `${row.team_share_pct}% this team`];
	return `${verdict} (${interval}). That is ${row.team_share_pct ? list(shares) : 'the literature’s answer'}.`;
}
