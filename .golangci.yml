version: "2"

linters:
  default: standard
  enable:
    - bidichk
    - copyloopvar
    - depguard
    - durationcheck
    - errorlint
    - gocheckcompilerdirectives
    - gocritic
    - intrange
    - misspell
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usetesting
    - wastedassign
  settings:
    misspell:
      locale: UK
      # Names that Go, its libraries and file formats spell the American way.
      ignore-rules: [color, colors, center, centered, dialog, dialogs, gray, license, maximized, initialize, localize, normalize, program]
    nolintlint:
      require-explanation: true
      require-specific: true
    depguard:
      rules:
        offline:
          files: ["!$test", "!${base-path}/ui/internal/sharing/**"]
          deny:
            - { pkg: net$, desc: only sharing uses the network }
            - { pkg: net/http, desc: only sharing uses the network }
        fyne:
          files: ["$all", "!${base-path}/ui/*.go"]
          deny:
            - { pkg: fyne.io, desc: only package ui knows Fyne }
        bbolt:
          files: ["!$test", "!${base-path}/profiles/**"]
          deny:
            - { pkg: go.etcd.io/bbolt, desc: only profiles knows bbolt }
        report:
          files: ["${base-path}/ui/internal/report/**"]
          deny:
            - { pkg: beaver-gang/ui/internal/scene, desc: paper knows nothing of the screen }
        i18n:
          files: ["$all", "!${base-path}/locales/**"]
          deny:
            - { pkg: github.com/nicksnyder/go-i18n, desc: only locales knows go-i18n }
        oto:
          files: ["$all", "!${base-path}/ui/internal/sound/**"]
          deny:
            - { pkg: github.com/ebitengine/oto, desc: only sound knows oto }
        rules:
          list-mode: strict
          files: ["${base-path}/rules/**", "!$test"]
          allow: [$gostd, beaver-gang/rules]
        tutor:
          list-mode: strict
          files: ["${base-path}/tutor/**", "!$test"]
          allow: [$gostd, beaver-gang/rules, beaver-gang/tutor]
        profiles:
          files: ["${base-path}/profiles/**"]
          deny:
            - { pkg: beaver-gang/ui, desc: imports point from ui to profiles }
            - { pkg: beaver-gang/locales, desc: profiles stores facts and words none }
        locales:
          files: ["${base-path}/locales/**", "!$test"]
          deny:
            - { pkg: beaver-gang/ui, desc: locales knows no other package }
            - { pkg: beaver-gang/profiles, desc: locales knows no other package }
            - { pkg: beaver-gang/tutor, desc: locales knows no other package }
            - { pkg: beaver-gang/rules, desc: locales knows no other package }
  exclusions:
    presets: [std-error-handling]
    rules:
      # Tests quote the other languages.
      - { path: _test\.go, linters: [misspell] }

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
