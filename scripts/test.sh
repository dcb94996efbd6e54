#!/usr/bin/env bash
# Every check, cheapest first. With arguments, only the Playwright tests that they select.
source "$(dirname "$0")/tools.sh"
source scripts/test-tools.sh
use_node
use_rust
use_chromium
use_coturn

if [ $# -gt 0 ]; then
  bash scripts/build.sh
  exec playwright test "$@"
fi

bash scripts/check.sh

say "Checking that it would deploy"
bash scripts/deploy.sh --dry-run

say "Checking that the packed tarball would deploy too"
rm -rf build/package
tar -xzf "build/$(npm pack --silent --pack-destination build)" -C build
(cd build/package && node scripts/deploy/main.js --dry-run >/dev/null)

say "Testing the page in Chromium"
# Sound is made in real time, so the largest calls need both cores.
playwright test --project=whole-browser --grep @alone --workers=1
playwright test --project=whole-browser --project=bad-network --project=browser --grep-invert @alone
