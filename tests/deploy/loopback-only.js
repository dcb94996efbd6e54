// Loaded into every Node process of the program under test. No name can be looked up, and a
// deployment's link leads to the mock.

import dns from "node:dns";
import { appendFileSync } from "node:fs";

const { CLOUDFLARE_API_BASE_URL, HOME } = process.env;

// A test looks for the token in every file here.
appendFileSync(`${HOME}/processes`, `${process.argv.join(" ")}\n`);
if (process.argv[1]?.includes("wrangler")) {
  appendFileSync(`${HOME}/processes`, JSON.stringify(process.env));
}

const { lookup } = dns;
dns.lookup = (name, ...rest) => {
  if (name !== "127.0.0.1") throw new Error(`A test tried to reach ${name}`);
  return lookup(name, ...rest);
};

const DEPLOYED = /^https:\/\/([\w-]+)\.family\.(workers\.dev|test)/;
const { fetch } = globalThis;
const mock = new URL(CLOUDFLARE_API_BASE_URL).origin;
globalThis.fetch = (url, options) => fetch(url.replace(DEPLOYED, `${mock}/deployed/$1`), options);
