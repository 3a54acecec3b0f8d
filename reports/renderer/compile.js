// Usage: node renderer/compile.js BUNDLE
// Compiles the Evidence project in the working folder into BUNDLE, which then holds render.js.
import { spawnSync } from 'node:child_process';
import { cpSync } from 'node:fs';

const [bundle] = process.argv.slice(2);
cpSync('renderer/project', '.', { recursive: true });
const evidence = 'node node_modules/@evidence-dev/evidence/cli.js build:strict 2>&1';
// With more room for short-lived objects, V8 spends less of the compile collecting them.
const env = { ...process.env, NODE_OPTIONS: `${process.env.NODE_OPTIONS ?? ''} --max-semi-space-size=64` };
const options = { env, shell: true, encoding: 'utf8', maxBuffer: Infinity };
const { status, stdout } = spawnSync(evidence, options);
if (status !== 0) {
	// The page at fault and the compiler's message. Its line numbers are of generated code.
	const fault = stdout.match(/error during build:\n.*src\/(pages.*?)\/\+page\.md[\s():\d]*(.*)/);
	console.error(fault ? `${fault[1]}.md: ${fault[2]}` : stdout);
	process.exit(1);
}
cpSync('.evidence/template/.svelte-kit/output', bundle, { recursive: true });
cpSync('components/renderer/database.js', `${bundle}/database.js`);
cpSync('renderer/render.js', `${bundle}/render.js`);
