#!/usr/bin/env bash
# Every check, cheapest first. With arguments, only the Playwright tests that they select.
source "$(dirname "$0")/tools.sh"
source scripts/test-tools.sh
use_node
use_rust
use_chromium
use_coturn
use_other_browsers

if [ $# -gt 0 ]; then
  bash scripts/build.sh
  exec playwright test "$@"
fi

bash scripts/check.sh

say "Checking that it would deploy"
npm run --silent deploy -- --dry-run

say "Testing the page in Chromium"
# Sound is made in real time, so the largest calls need both cores.
playwright test --project=whole-browser --grep @alone --workers=1
playwright test --project=whole-browser --project=bad-network --project=browser --grep-invert @alone

say "Testing the page in Firefox and WebKit"
playwright test --project=other-browsers
