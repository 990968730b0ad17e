#!/bin/sh
# Measures the program as it is packaged, beside GCompris, with a class and a year of answers stored.
. packaging/common.sh

packaging/needs.sh build screen bench
build "$WORK/beaver-gang"
"$WORK/beaver-gang" demo --data "$WORK/data" --children 30 --days 365
go build -o "$WORK/sidebyside" ./packaging/sidebyside
"$WORK/sidebyside" --program "$WORK/beaver-gang" --data "$WORK/data" "$@"
go test ./ui -run '^$' -bench Felt -benchtime 1x -timeout 30m -program "$WORK/beaver-gang"
