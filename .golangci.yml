version: "2"

run:
  timeout: 15m

linters:
  default: standard
  enable:
    - depguard
    - errorlint
    - gocritic
    - revive
    - unconvert
    - unparam
  settings:
    depguard:
      rules:
        rules-is-pure:
          files: ["**/rules/**", "!$test"]
          deny:
            - {pkg: fyne.io, desc: rules has no user interface}
            - {pkg: database/sql, desc: rules has no storage}
            - {pkg: github.com/mattn/go-sqlite3, desc: rules has no storage}
            - {pkg: time$, desc: rules has no clock}
            - {pkg: github.com/delver-app/delver/model, desc: "imports point ui -> model -> rules"}
            - {pkg: github.com/delver-app/delver/ui, desc: "imports point ui -> model -> rules"}
        model-has-no-ui:
          files: ["**/model/**"]
          deny:
            - {pkg: fyne.io, desc: model has no user interface}
            - {pkg: github.com/delver-app/delver/ui, desc: "imports point ui -> model -> rules"}
        ui-has-no-sql:
          files: ["**/ui/**", "!$test"]
          deny:
            - {pkg: database/sql, desc: the roster is reached through model}
            - {pkg: github.com/mattn/go-sqlite3, desc: the roster is reached through model}
        gofpdf-stays-in-pdf:
          files: ["$all", "!**/ui/internal/pdf/**"]
          deny:
            - {pkg: github.com/jung-kurt/gofpdf, desc: "gofpdf is archived, so only ui/internal/pdf imports it"}

formatters:
  enable:
    - gofmt

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
