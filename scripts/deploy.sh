#!/usr/bin/env bash
# Builds, then deploys with deploy/main.js. docs/hosting.md has the arguments.

# Compilers and installers have no business with the token.
export -n VOICE_SETUP_TOKEN

source "$(dirname "$0")/tools.sh"
bash scripts/build.sh
use_node
VOICE_SETUP_TOKEN="${VOICE_SETUP_TOKEN:-}" exec node scripts/deploy/main.js "$@"
