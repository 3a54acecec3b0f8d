import '../app.css';
import { query } from '$lib/renderer/results.js';
import { setTrackProxy } from '@evidence-dev/sdk/usql';

// render.js writes the pages, so that new data does not need a new bundle.
export const prerender = false;
export const trailingSlash = 'always';

/** What Evidence's pages expect of their layout, and the facts that head every page. */
export function load() {
	return {
		site: query('---- Data site\nselect team_name, simulated, only_rider, own_link, has_garmin from paceline.site')[0],
		data: {},
		__db: { query },
		inputs: setTrackProxy({ label: '', value: '(select null where false)' }),
		customFormattingSettings: { customFormats: [] }
	};
}
