version: "2"
linters:
  default: standard
  enable: [bodyclose, containedctx, depguard, errorlint, forbidigo, gocritic, gocyclo, lll, misspell, noctx, nolintlint, rowserrcheck, sqlclosecheck, unconvert, unparam, usetesting]
  settings:
    errcheck:
      exclude-functions: [(*os.File).Close, (*database/sql.Rows).Close, (*database/sql.DB).Close, fmt.Fprintf, fmt.Fprintln]
    gocritic:
      enabled-checks: [initClause, ruleguard]
      settings:
        ruleguard:
          rules: ${base-path}/.ci/rules.go
          failOn: all
    lll:
      line-length: 120
      tab-width: 4
    gocyclo:
      min-complexity: 22
    nolintlint:
      require-explanation: true
      require-specific: true
    forbidigo:
      forbid:
        - pattern: ^time\.(Now|Since)$
          msg: rules get the date from their table
    # Imports point down the list in docs/architecture.md.
    depguard:
      rules:
        foundations:
          files: ["**/dice/*", "**/internal/words/*", "**/internal/moon/*", "**/internal/textfile/*", "!$test"]
          list-mode: lax
          allow: [snarl.example/snarl/internal/words]
          deny: [{pkg: snarl.example, desc: the foundations know nothing of games}]
        rules:
          files: ["**/internal/rules/*", "**/internal/datafile/*", "**/internal/journal/*", "!$test"]
          list-mode: lax
          allow: [snarl.example/snarl/dice, snarl.example/snarl/internal/words, snarl.example/snarl/internal/rules, snarl.example/snarl/internal/lang/syntax]
          deny: [{pkg: snarl.example, desc: the core knows no system and no driver}]
        systems:
          files: ["**/internal/systems/*/*", "!**/internal/systems/taintedweb/*", "!$test"]
          list-mode: lax
          allow:
            - snarl.example/snarl/dice
            - snarl.example/snarl/internal/datafile
            - snarl.example/snarl/internal/lang/grammar
            - snarl.example/snarl/internal/lang/syntax
            - snarl.example/snarl/internal/moon
            - snarl.example/snarl/internal/show/display
            - snarl.example/snarl/internal/rules
            - snarl.example/snarl/internal/systems/common
            - snarl.example/snarl/internal/systems/damage
            - snarl.example/snarl/internal/systems/garou
            - snarl.example/snarl/internal/systems/grip
            - snarl.example/snarl/internal/systems/turnorder
            - snarl.example/snarl/internal/systems/world
            - snarl.example/snarl/internal/words
          deny:
            - {pkg: snarl.example, desc: a system knows no driver and no other system}
            - {pkg: math/rand, desc: rules ask the table to roll}
            - {pkg: crypto/rand, desc: rules ask the table to roll}
            - {pkg: os, desc: rules do no I/O}
        variants:
          files: ["**/internal/systems/taintedweb/*", "!$test"]
          deny:
            - {pkg: snarl.example/snarl/internal/play, desc: a system knows no driver}
            - {pkg: snarl.example/snarl/internal/journal, desc: a system knows no store}
            - {pkg: snarl.example/snarl/internal/cli, desc: a system knows no front end}
            - {pkg: math/rand, desc: rules ask the table to roll}
            - {pkg: os, desc: rules do no I/O}
        drivers:
          files: ["**/internal/play/*", "**/internal/odds/*", "**/internal/sim/*", "**/internal/hall/*", "!$test"]
          deny:
            - {pkg: snarl.example/snarl/internal/systems, desc: a driver knows no system}
            - {pkg: snarl.example/snarl/internal/cli, desc: a driver knows no front end}
            - {pkg: net/http, desc: a driver knows no front end}
            - {pkg: database/sql, desc: SQL belongs to the journal}
        front-ends:
          files: ["**/internal/cli/*", "**/internal/api/*", "**/internal/web/*", "**/internal/discord/*", "**/internal/sheet/*", "**/internal/export/*", "!$test"]
          deny:
            - {pkg: snarl.example/snarl/internal/systems, desc: a front end holds no rule}
            - {pkg: database/sql, desc: SQL belongs to the journal}
  exclusions:
    rules:
      - path-except: internal/(systems|rules)/
        linters: [forbidigo]
      # A struct field's tag cannot be wrapped. lll itself lets //go:generate lines pass.
      - source: '^\s+\w+(, \w+)*\s+[\w*\[][^`"=:]*\s`\w+:"[^`]*"`( +//.*)?$'
        linters: [lll]
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
