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
[ -n "$keystore" ] || command -v keytool >/dev/null || lacks "ANDROID_KEYSTORE, or a JDK's keytool to make a key with"
[ -z "$keystore" ] || keystore=$(realpath "$keystore")
prepare android

fill packaging/mobile/AndroidManifest.xml >AndroidManifest.xml
# Newer tablets have pages of 16 KB, for which fyne package does not align the library.
CGO_LDFLAGS=-Wl,-z,max-page-size=16384 "$FYNE" package --target android --release --tags $TAGS

# Fyne's own signature is of a scheme that Android refuses from target level 30 on.
if [ -z "$keystore" ]; then
	keystore=$WORK/once.keystore
	export ANDROID_KEYSTORE_PASSWORD=used-only-once
	keytool -genkeypair -keystore "$keystore" -storepass:env ANDROID_KEYSTORE_PASSWORD -alias once \
		-keyalg RSA -keysize 2048 -validity 10000 -dname "CN=Beaver Gang test build"
	echo "No ANDROID_KEYSTORE is set, so the APK has a key that is thrown away, and can never be updated. See docs/install.md."
fi
apk=$DIST/beaver-gang-$VERSION.apk
"$(dirname "$tools")/zipalign" -f 4 ./*.apk "$apk"
"$tools" sign --ks "$keystore" --ks-pass env:ANDROID_KEYSTORE_PASSWORD --v4-signing-enabled false "$apk"
echo "Built $apk"
