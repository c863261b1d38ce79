#!/bin/sh
# Installs any missing program that the tests need: two browsers, a spreadsheet and a database server.
# CHROMIUM, FIREFOX and SOFFICE name others, and POSTGRES_BIN the folder that holds initdb.
set -eu
missing=
need() { command -v "$1" >/dev/null || missing="$missing $2"; }
need "${CHROMIUM:-chromium}" chromium
need "${FIREFOX:-firefox-esr}" firefox-esr
need "${SOFFICE:-soffice}" libreoffice-calc-nogui
ls /usr/lib/postgresql/*/bin/initdb >/dev/null 2>&1 || need "${POSTGRES_BIN:+$POSTGRES_BIN/}initdb" postgresql
[ -n "$missing" ] || exit 0
if ! command -v apt-get >/dev/null; then
  echo "Missing:$missing. Install them, and set CHROMIUM, FIREFOX, SOFFICE and POSTGRES_BIN to where they are." >&2
  exit 1
fi
[ "$(id -u)" = 0 ] && as_root= || as_root=sudo
$as_root apt-get update -qq
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing fonts-dejavu-core >/dev/null
