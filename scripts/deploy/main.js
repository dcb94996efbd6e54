// `npm run deploy`: checks the variables, uploads, offers voice and privacy, and checks the result.

import { join } from "node:path";
import { readArguments } from "./arguments.js";
import { checkDeployment } from "./link.js";
import { offerVoice } from "./offer.js";
import { checkPrivacy, offerPrivacy } from "./privacy.js";
import { setUpPush } from "./push.js";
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

const secrets = secretsOf(deployed.worker, args);
await setUpPush({ vars: args.vars, secrets, link: deployed.links[0], say });
const hasTerminal = process.stdin.isTTY && process.stdout.isTTY && !process.env.CI;
const voice = await offerVoice({
  worker: deployed.worker,
  vars: args.vars,
  secrets,
  wanted: args.voice,
  token,
  hasTerminal,
  skippedFile: join(args.folder, ".wrangler", "voice-skipped", deployed.worker),
  say,
});
const privacy = await offerPrivacy({
  vars: args.vars,
  secrets,
  wanted: args.privacy,
  // Whoever gave an argument about voice, or has just stopped its set-up, came for nothing else.
  mayAsk: hasTerminal && args.voice === undefined && !voice.failed,
  declinedFile: join(args.folder, ".wrangler", "stays-public", deployed.worker),
  say,
});
const works = await checkDeployment({ links: deployed.links, expected: voice.kind, say });
await checkPrivacy({ ...privacy, link: deployed.links[0], say });
process.exit(works && !voice.failed && !privacy.failed ? 0 : 1);
