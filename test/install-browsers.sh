#!/bin/sh
# Installs the browsers that the journeys run in, if they are missing. CHROMIUM and FIREFOX name others.
set -eu
missing=
command -v "${CHROMIUM:-chromium}" >/dev/null || missing=chromium
command -v "${FIREFOX:-firefox-esr}" >/dev/null || missing="$missing firefox-esr"
[ -n "$missing" ] || exit 0
if ! command -v apt-get >/dev/null; then
  echo "Missing: $missing. Install them, and set CHROMIUM and FIREFOX to their programs." >&2
  exit 1
fi
[ "$(id -u)" = 0 ] && as_root= || as_root=sudo
$as_root apt-get update -qq
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing fonts-dejavu-core >/dev/null
