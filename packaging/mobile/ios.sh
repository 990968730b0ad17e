#!/bin/sh
# Builds the iOS app, signed with the certificate and profile named by IOS_CERTIFICATE and IOS_PROFILE.
. packaging/mobile/common.sh

xcrun --sdk iphoneos --show-sdk-path >/dev/null 2>&1 || lacks "a Mac with Xcode and its iOS SDK"
[ -n "${IOS_CERTIFICATE:-}" ] || lacks "IOS_CERTIFICATE, the name of an Apple signing certificate in the keychain"
[ -n "${IOS_PROFILE:-}" ] || lacks "IOS_PROFILE, the name of a provisioning profile for $ID"
prepare ios

"$FYNE" package --target ios --release --tags $TAGS --certificate "$IOS_CERTIFICATE" --profile "$IOS_PROFILE"
rm -rf "$DIST"/*.app
mv ./*.app "$DIST/"
echo "Built $(echo "$DIST"/*.app)"
