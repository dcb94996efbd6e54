#!/usr/bin/env bash
# Runs the forwarding server's contract against Cloudflare's real service. No other test leaves
# this machine.
source "$(dirname "$0")/tools.sh"
[ -n "${SFU_APP_ID:-}" ] && [ -n "${SFU_APP_SECRET:-}" ] ||
  fail "Set SFU_APP_ID and SFU_APP_SECRET to those of a Cloudflare Realtime app."
use_node
REALTIME_CONTRACT=real exec playwright test tests/voice/realtime/contract.spec.ts --workers=1
