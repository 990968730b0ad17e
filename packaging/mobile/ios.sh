#!/bin/sh
# Builds the iOS app, signed with the certificate and profile named by IOS_CERTIFICATE and IOS_PROFILE.
. packaging/mobile/common.sh

if ! sdk=$(xcrun --sdk iphoneos --show-sdk-version 2>/dev/null); then
	lacks "a Mac with Xcode and its iOS SDK"
elif [ "${sdk%%.*}" -ge 27 ]; then
	lacks "Xcode 26 or older, named by DEVELOPER_DIR: built with SDK $sdk, the app would not launch, since Fyne lacks the UIScene life cycle"
fi
[ -n "${IOS_CERTIFICATE:-}" ] || lacks "IOS_CERTIFICATE, the name of an Apple signing certificate in the keychain"
[ -n "${IOS_PROFILE:-}" ] || lacks "IOS_PROFILE, the name of a provisioning profile for $ID"
prepare ios

"$FYNE" package --target ios --release --tags $TAGS --certificate "$IOS_CERTIFICATE" --profile "$IOS_PROFILE"
# fyne adds the icons and the launch screen after Xcode has signed, which breaks the seal.
codesign --force --sign "$IOS_CERTIFICATE" --preserve-metadata=identifier,entitlements,flags ./*.app
codesign --verify --strict ./*.app
rm -rf "$DIST"/*.app
mv ./*.app "$DIST/"
echo "Built $(echo "$DIST"/*.app)"
