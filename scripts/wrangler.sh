#!/usr/bin/env bash
# The pinned wrangler, on a Node that it runs on.
source "$(dirname "$0")/tools.sh"
use_node
exec wrangler "$@"
