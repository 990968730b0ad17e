#!/bin/sh
# Builds the APK, signed with ANDROID_KEYSTORE and ANDROID_KEYSTORE_PASSWORD if they are set.
. packaging/mobile/common.sh

sdk=${ANDROID_HOME:-}
ndk=${ANDROID_NDK_HOME:-$sdk/ndk-bundle}
keystore=${ANDROID_KEYSTORE:-}
tools=$(find "$sdk/build-tools" -name apksigner 2>/dev/null | sort -V | tail -n 1)
ls "$sdk"/platforms/android-*/android.jar >/dev/null 2>&1 ||
	lacks "the Android SDK with platform 31 or newer, named by ANDROID_HOME (https://developer.android.com/studio)"
[ -d "$ndk/toolchains/llvm" ] ||
	lacks "the Android NDK, named by ANDROID_NDK_HOME (https://developer.android.com/ndk)"
[ -n "$tools" ] || lacks "the SDK's build-tools, version 31 or newer"
[ -z "$keystore" ] || keystore=$(realpath "$keystore")
prepare android

fill packaging/mobile/AndroidManifest.xml >AndroidManifest.xml
"$FYNE" package --target android --release --tags $TAGS

apk=$DIST/beaver-gang-$VERSION.apk
if [ -n "$keystore" ]; then
	"$(dirname "$tools")/zipalign" -f 4 ./*.apk "$apk"
	"$tools" sign --ks "$keystore" --ks-pass env:ANDROID_KEYSTORE_PASSWORD --v4-signing-enabled false "$apk"
else
	cp ./*.apk "$apk"
	echo "No ANDROID_KEYSTORE is set, so the APK has Fyne's public test key. See docs/install.md."
fi
echo "Built $apk"
