// What a page's query takes in with ${...} is text when it stands between quotes.
const SLOT = '\0';
const SURROUNDINGS = /'[^']*'|"[^"]*"|--.*|\/\*[^]*?\*\/|\0/g;

/** Tags each query's template. Outside quotes a value is SQL, such as a list or a column. */
export function sql(parts, ...values) {
	// JavaScript gives up on a part with a backslash that it cannot read, as in '\1'.
	const template = parts.map((part, i) => part ?? parts.raw[i]).join(SLOT);
	return template.replace(SURROUNDINGS, (around) =>
		around.replaceAll(SLOT, () => {
			const [opening, text] = [around[0], `${values.shift()}`];
			if (opening === SLOT) return text;
			return `'"`.includes(opening) ? text.replaceAll(opening, opening + opening) : '';
		})
	);
}
