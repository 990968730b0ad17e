#!/bin/sh
# Fails if a package no longer offers all that it exported in release 1.0.0. Its argument is apidiff.
#
# Each NAME.api is `apidiff -w` of that release, with a dash for each slash in the package's path.
# They are never made anew.
set -eu
apidiff=$1

# apidiff itself ends with 0 whatever it finds.
keeps() {
	changes=$("$apidiff" -incompatible "$1" "./$2" 2>&1) && [ -z "$changes" ]
}

if keeps packaging/api/tutor.api rules; then
	echo "apidiff sees no difference between two packages, so it would see none in one." >&2
	exit 1
fi

status=0
for record in packaging/api/*.api; do
	package=$(basename "$record" .api | tr - /)
	keeps "$record" "$package" || { printf 'Package %s breaks what was released:\n%s\n' "$package" "$changes" >&2 && status=1; }
done
exit $status
