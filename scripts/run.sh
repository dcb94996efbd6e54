#!/usr/bin/env bash
# The `palat-do` program in a checkout: installs and builds what its command needs, then runs it.

# Compilers and installers have no business with the token.
export -n VOICE_SETUP_TOKEN

source "$(dirname "$0")/tools.sh"
[ "$1" = wrangler ] || bash scripts/build.sh
use_node
[ "$1" != deploy ] || export VOICE_SETUP_TOKEN
exec node scripts/program/palat-do.js "$@"
