// `palat-do deploy`: checks the variables, uploads, offers voice and privacy, and checks the result.

import { join } from "node:path";
import { withSettings } from "../settings.js";
import { readArguments } from "./arguments.js";
import { checkDeployment } from "./link.js";
import { checkPrivacy, offerPrivacy } from "./privacy.js";
import { setUpPush } from "./push.js";
import { problemsWith } from "./variables.js";
import { offerVoice } from "./voice.js";
import { accountOf, secretsOf, upload } from "./worker.js";

const say = console.log;

/**
 * Gives an exit status.
 * @param {string[]} typed
 */
export async function deploy(typed) {
  // Taken out of the environment, so that wrangler does not inherit it.
  const token = process.env.VOICE_SETUP_TOKEN;
  delete process.env.VOICE_SETUP_TOKEN;

  const args = readArguments(withSettings(typed));
  const { vars } = args;
  const problems = await problemsWith(vars, args.compatibilityDate);
  for (const problem of problems) console.error(`✗ ${problem}`);
  if (problems.length > 0) return 1;

  const { status, worker } = await upload(args.forDeploy);
  if (!worker) return status;

  const [link] = worker.links;
  const secrets = secretsOf(worker, args);
  await setUpPush({ vars, secrets, link, say });
  const hasTerminal = process.stdin.isTTY && process.stdout.isTTY && !process.env.CI;
  const voice = await offerVoice({
    worker: worker.name,
    vars,
    secrets,
    findAccount: () => accountOf(worker, args),
    wanted: args.voice,
    token,
    hasTerminal,
    skippedFile: join(args.folder, ".wrangler", "voice-skipped", worker.name),
    say,
  });
  const privacy = await offerPrivacy({
    vars,
    secrets,
    wanted: args.privacy,
    // Whoever gave an argument about voice, or has just stopped its set-up, came for nothing else.
    mayAsk: hasTerminal && args.voice === undefined && !voice.failed,
    declinedFile: join(args.folder, ".wrangler", "stays-public", worker.name),
    say,
  });
  const works = await checkDeployment({ links: worker.links, expected: voice.kind, say });
  await checkPrivacy({ ...privacy, link, say });
  return works && !voice.failed && !privacy.failed ? 0 : 1;
}
