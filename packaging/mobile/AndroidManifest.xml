<?xml version="1.0" encoding="utf-8"?>
<!-- Fyne's own manifest asks for the network and for shared storage. This one asks for no permission. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android"
	package="@ID@" android:versionCode="@BUILD@" android:versionName="@VERSION@">

	<!-- Without this, fyne package targets level 29, of which Play Protect warns. At 36, Back no longer reaches the app. -->
	<uses-sdk android:minSdkVersion="21" android:targetSdkVersion="35" />

	<queries>
		<intent>
			<action android:name="android.intent.action.TTS_SERVICE" />
		</intent>
	</queries>

	<!-- Children's data is not copied to anybody's cloud. -->
	<application android:label="Beaver Gang" android:allowBackup="false" android:debuggable="false"
		android:icon="@mipmap/ic_launcher" android:roundIcon="@mipmap/ic_launcher_round">
		<activity android:name="org.golang.app.GoNativeActivity"
			android:label="Beaver Gang"
			android:configChanges="orientation|screenSize|smallestScreenSize|screenLayout|keyboardHidden|uiMode"
			android:windowSoftInputMode="adjustResize"
			android:exported="true"
			android:lockTaskMode="if_whitelisted"
			android:theme="@style/SplashTheme">
			<meta-data android:name="android.app.lib_name" android:value="BeaverGang" />
			<intent-filter>
				<action android:name="android.intent.action.MAIN" />
				<category android:name="android.intent.category.LAUNCHER" />
			</intent-filter>
		</activity>
	</application>
</manifest>
