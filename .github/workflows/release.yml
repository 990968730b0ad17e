# A tag such as v1.0.0 tests, builds every package but iOS, and drafts a release with them.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  desktop:
    runs-on: ubuntu-latest
    # Debian serves the arm64 libraries from its usual mirrors, and what is built on 12 runs on newer systems.
    container: golang:1.26-bookworm
    env:
      GOFLAGS: -buildvcs=false
      GOTOOLCHAIN: auto
    steps:
      - uses: actions/checkout@v4
      - name: The tag is the version in FyneApp.toml
        if: github.ref_type == 'tag'
        run: grep -qx "Version = \"${GITHUB_REF_NAME#v}\"" FyneApp.toml
      - run: make test
      - run: make package
      - uses: actions/upload-artifact@v4
        with:
          name: desktop
          path: |
            dist/*.deb
            dist/*.tar.gz
            dist/*.zip
          if-no-files-found: error

  android:
    runs-on: ubuntu-24.04 # comes with the Android SDK and NDK
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-go@v5
        with:
          go-version-file: go.mod
      - name: Build the APK
        env:
          KEYSTORE_BASE64: ${{ secrets.ANDROID_KEYSTORE_BASE64 }}
          ANDROID_KEYSTORE_PASSWORD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
        run: |
          if [ -n "$KEYSTORE_BASE64" ]; then
            export ANDROID_KEYSTORE="$RUNNER_TEMP/release.keystore"
            echo "$KEYSTORE_BASE64" | base64 -d >"$ANDROID_KEYSTORE"
          fi
          make android
      - uses: actions/upload-artifact@v4
        with:
          name: android
          path: dist/*.apk
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: [desktop, android]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum beaver-gang* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --generate-notes beaver-gang* SHA256SUMS
