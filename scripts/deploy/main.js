// `npm run deploy`: checks the variables, uploads, offers to set voice up, and checks the result.

import { join } from "node:path";
import { readArguments } from "./arguments.js";
import { checkDeployment } from "./link.js";
import { offerVoice } from "./offer.js";
import { problemsWith } from "./variables.js";
import { secretsOf, upload } from "./wrangler.js";

// Taken out of the environment, so that wrangler does not inherit it.
const token = process.env.VOICE_SETUP_TOKEN;
delete process.env.VOICE_SETUP_TOKEN;

const say = console.log;
const args = readArguments(process.argv.slice(2));

const problems = await problemsWith(args.vars, args.compatibilityDate);
for (const problem of problems) console.error(`✗ ${problem}`);
if (problems.length > 0) process.exit(1);

const { status, deployed } = await upload(args.forDeploy);
if (!deployed) process.exit(status);

const voice = await offerVoice({
  worker: deployed.worker,
  vars: args.vars,
  secrets: secretsOf(deployed.worker, args),
  wanted: args.voice,
  token,
  hasTerminal: process.stdin.isTTY && process.stdout.isTTY && !process.env.CI,
  skippedFile: join(args.folder, ".wrangler", "voice-skipped", deployed.worker),
  say,
});
const works = await checkDeployment({ links: deployed.links, expected: voice.kind, say });
process.exit(works && !voice.failed ? 0 : 1);
