# `make run` and `make test` do all their own set-up. `make help` lists the rest.

LINT_VERSION := v2.15.0
LINT := .tools/golangci-lint-$(LINT_VERSION)/golangci-lint
APIDIFF_VERSION := v0.0.0-20261211212107-2c960c75c82f
APIDIFF := .tools/apidiff-$(APIDIFF_VERSION)/apidiff
ACTIONLINT_VERSION := v1.7.12
ACTIONLINT := .tools/actionlint-$(ACTIONLINT_VERSION)/actionlint
NEEDS := packaging/needs.sh
# The program embeds this copy of the browser app, for `serve`.
BUNDLE := ui/internal/sharing/bundle/app

# Every package must compile for a browser, but the Fyne host and the tools that run beside it.
WASM := GOOS=js GOARCH=wasm
WASM_PACKAGES = $$($(WASM) go list -e ./... | sed -n 's|^beaver-gang/|./|p' | grep -vxE './ui|./ui/internal/device|./packaging/.*')

.PHONY: run build web test quick browsers lint api bench side-by-side screenshots package linux-amd64 linux-arm64 windows android ios clean help

run: build ## open the app; ARGS="--kiosk" passes flags
	@$(NEEDS) voice || echo "The game will run without a voice."
	./beaver-gang $(ARGS)

build: web ## build ./beaver-gang, with the browser app in it
	@$(NEEDS) build
	@echo "Building. The first time takes a few minutes."
	go build -o beaver-gang .

web: ## build the browser app into dist/web
	@$(NEEDS)
	go run ./ui/web/build -o dist/web
	packaging/web/licences.sh >dist/web/LICENCES.txt
	@rm -rf $(BUNDLE) && cp -R dist/web $(BUNDLE) && gzip -9nr $(BUNDLE)

test: ## lint, check the released API and run every test
	@$(NEEDS) build voice screen test browser
	@$(MAKE) --no-print-directory lint api
	go test -timeout 45m ./...

quick: ## run the tests, less the slow ones
	@$(NEEDS) build voice test
	go test -short ./...

browsers: ## play in WebKitGTK and Firefox; ARGS="-shots DIR" keeps screenshots
	@$(NEEDS) screen browsers
	go test ./ui/web/browsertest -count 1 -timeout 30m -v -run TestOtherEngines -other-engines $(ARGS)

lint: $(LINT) $(ACTIONLINT) ## check the format, vet and lint, for the desktop and the browser, and the workflows
	@$(NEEDS) build
	@unformatted=$$(gofmt -l $$(ls -d *.go */ | grep -vx dist/)) && [ -z "$$unformatted" ] || \
		{ echo "Run gofmt -w on:" $$unformatted >&2; exit 1; }
	go vet ./...
	$(WASM) go vet $(WASM_PACKAGES)
	$(LINT) run --allow-parallel-runners
	$(WASM) $(LINT) run --allow-parallel-runners $(WASM_PACKAGES)
	$(ACTIONLINT) .github/workflows/*.yml

api: $(APIDIFF) ## fail if anything that was released is no longer exported as it was
	@$(NEEDS) build
	packaging/api/check.sh $(APIDIFF)

$(ACTIONLINT):
	GOBIN="$(CURDIR)/$(@D)" go install github.com/rhysd/actionlint/cmd/actionlint@$(ACTIONLINT_VERSION)

$(APIDIFF):
	GOBIN="$(CURDIR)/$(@D)" go install golang.org/x/exp/cmd/apidiff@$(APIDIFF_VERSION)

$(LINT):
	@$(NEEDS) build
	GOBIN="$(CURDIR)/$(@D)" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINT_VERSION)

bench: ## run the Go benchmarks, then side-by-side
	@$(NEEDS) build screen browser bench
	go test -p 1 -run '^$$' -bench . -benchmem ./...
	@$(MAKE) --no-print-directory side-by-side

side-by-side: web ## measure first frame, a press, memory, idle CPU and size beside GCompris
	packaging/bench.sh $(ARGS)

screenshots: ## remake the pictures in docs/pictures from the real program
	@$(NEEDS) build screen
	go test ./ui -count 1 -run TestScreenshots -screenshots "$(CURDIR)/docs/pictures"

package: linux-amd64 linux-arm64 windows ## build the Linux and Windows packages into dist/

linux-amd64: web ## build the .deb and the tarball for a PC
	packaging/linux/package.sh amd64

linux-arm64: web ## build them for a Raspberry Pi
	packaging/linux/package.sh arm64

windows: web ## build the .exe
	packaging/windows/package.sh

android: ## build the APK, or name what is missing
	@packaging/mobile/android.sh

ios: ## build the iOS app, or name what is missing
	@packaging/mobile/ios.sh

clean: ## remove what was built
	rm -rf beaver-gang dist $(BUNDLE)

help: ## list the targets
	@sed -n 's/^\([a-z0-9-]*\):.*## /\1\t/p' Makefile | expand -t 18
