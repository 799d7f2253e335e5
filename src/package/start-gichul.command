#!/bin/sh
# Opens the page on a double click. macOS runs a file with this ending in a terminal.
exec "$(dirname "$0")/bin/gichul" serve "$@"
