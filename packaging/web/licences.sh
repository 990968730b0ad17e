#!/bin/sh
# Prints the licences of all that is in the browser app.
. packaging/common.sh

export GOOS=js GOARCH=wasm
licences ./ui/web
