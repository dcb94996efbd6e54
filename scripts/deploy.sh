#!/usr/bin/env bash
# Builds, checks the variables and deploys. Arguments go on to `wrangler deploy`.
source "$(dirname "$0")/tools.sh"
bash scripts/build.sh
use_node
node scripts/check-variables.js "$@"
exec wrangler deploy "$@"
