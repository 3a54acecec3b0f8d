// A rider has none of the staff's files, so their own site does not send them there.
const FOR_STAFF = /\w\.csv\b|\b(rides|routes|plans|history)\//;

/** On a rider's own site, the text without its sentences about files. */
export function forReader(text, site) {
	if (!site.only_rider || !text) return text;
	const sentences = text.split(/(?<=\.) (?=[A-Z])/).filter((one) => !FOR_STAFF.test(one));
	return sentences.join(' ') || 'Nothing to show yet.';
}
