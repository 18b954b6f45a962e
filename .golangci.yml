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
          files:
            - "**/dice/**"
            - "**/internal/dialects/**"
            - "**/internal/words/**"
            - "**/internal/moon/**"
            - "**/internal/schema/**"
            - "**/internal/textfile/**"
            - "**/internal/fair/**"
            - "**/internal/pace/**"
            - "!$test"
          list-mode: lax
          allow:
            - snarl.example/snarl/internal/dialects
            - snarl.example/snarl/internal/words
          deny:
            - {pkg: snarl.example, desc: the foundations know nothing of games}
        core:
          files:
            - "**/internal/rules/**"
            - "**/internal/lang/**"
            - "**/internal/datafile/**"
            - "!$test"
          list-mode: lax
          allow:
            - snarl.example/snarl/dice
            - snarl.example/snarl/internal/dialects
            - snarl.example/snarl/internal/words
            - snarl.example/snarl/internal/schema
            - snarl.example/snarl/internal/lang
            - snarl.example/snarl/internal/rules
          deny:
            - {pkg: snarl.example, desc: the core knows no game and no driver}
            - {pkg: math/rand, desc: rules ask the table to roll}
            - {pkg: crypto/rand, desc: rules ask the table to roll}
            - {pkg: os, desc: rules do no I/O}
        games:
          files:
            - "**/internal/systems/*/**"
            - "!**/internal/systems/taintedweb/**"
            - "!**/internal/systems/w20/w20test/**"
            - "!$test"
          list-mode: lax
          allow:
            - snarl.example/snarl/dice
            - snarl.example/snarl/internal/words
            - snarl.example/snarl/internal/schema
            - snarl.example/snarl/internal/lang
            - snarl.example/snarl/internal/rules
            - snarl.example/snarl/internal/moon
            - snarl.example/snarl/internal/datafile
            - snarl.example/snarl/internal/systems/arena
            - snarl.example/snarl/internal/systems/chronicle
            - snarl.example/snarl/internal/systems/common
            - snarl.example/snarl/internal/systems/damage
            - snarl.example/snarl/internal/systems/garou
            - snarl.example/snarl/internal/systems/effects
            - snarl.example/snarl/internal/systems/grip
            - snarl.example/snarl/internal/systems/turnorder
            - snarl.example/snarl/internal/systems/world
          deny:
            - {pkg: snarl.example, desc: a game knows no driver and no other game}
            - {pkg: math/rand, desc: rules ask the table to roll}
            - {pkg: crypto/rand, desc: rules ask the table to roll}
            - {pkg: os, desc: rules do no I/O}
        variants:
          files:
            - "**/internal/systems/taintedweb/**"
            - "!$test"
          list-mode: lax
          allow:
            - snarl.example/snarl/dice
            - snarl.example/snarl/internal/words
            - snarl.example/snarl/internal/schema
            - snarl.example/snarl/internal/lang
            - snarl.example/snarl/internal/rules
            - snarl.example/snarl/internal/moon
            - snarl.example/snarl/internal/datafile
            - snarl.example/snarl/internal/systems/arena
            - snarl.example/snarl/internal/systems/chronicle
            - snarl.example/snarl/internal/systems/common
            - snarl.example/snarl/internal/systems/damage
            - snarl.example/snarl/internal/systems/garou
            - snarl.example/snarl/internal/systems/effects
            - snarl.example/snarl/internal/systems/grip
            - snarl.example/snarl/internal/systems/turnorder
            - snarl.example/snarl/internal/systems/world
            - snarl.example/snarl/internal/systems/w20
          deny:
            - {pkg: snarl.example, desc: a variant knows only the game that it varies}
            - {pkg: math/rand, desc: rules ask the table to roll}
            - {pkg: crypto/rand, desc: rules ask the table to roll}
            - {pkg: os, desc: rules do no I/O}
        other-drivers:
          files:
            - "**/internal/odds/**"
            - "**/internal/sim/**"
            - "!$test"
          list-mode: lax
          allow:
            - snarl.example/snarl/dice
            - snarl.example/snarl/internal/words
            - snarl.example/snarl/internal/schema
            - snarl.example/snarl/internal/lang
            - snarl.example/snarl/internal/rules
            - snarl.example/snarl/internal/odds
            - snarl.example/snarl/internal/pace
          deny:
            - {pkg: snarl.example, desc: odds and simulations know no game and no live table}
        journal:
          files:
            - "**/internal/journal/**"
            - "!$test"
          list-mode: lax
          allow:
            - snarl.example/snarl/dice
            - snarl.example/snarl/internal/words
            - snarl.example/snarl/internal/schema
            - snarl.example/snarl/internal/lang
            - snarl.example/snarl/internal/rules
            - snarl.example/snarl/internal/journal
            - snarl.example/snarl/internal/store/seating
          deny:
            - {pkg: snarl.example, desc: the journal knows no store and no driver}
        stores:
          files:
            - "**/internal/store/**"
            - "!$test"
          list-mode: lax
          allow:
            - snarl.example/snarl/internal/words
            - snarl.example/snarl/internal/rules$
            - snarl.example/snarl/internal/journal$
            - snarl.example/snarl/internal/store/seating
            - snarl.example/snarl/internal/store/memstore
          deny:
            - {pkg: snarl.example, desc: a store only keeps records}
        show:
          files:
            - "**/internal/show/**"
            - "!$test"
          list-mode: lax
          allow:
            - snarl.example/snarl/dice
            - snarl.example/snarl/internal/words
            - snarl.example/snarl/internal/schema
            - snarl.example/snarl/internal/lang
            - snarl.example/snarl/internal/rules
            - snarl.example/snarl/internal/journal$
            - snarl.example/snarl/internal/journal/stored
            - snarl.example/snarl/internal/odds
            - snarl.example/snarl/internal/show
          deny:
            - {pkg: snarl.example, desc: what a seat is shown is made from a moment alone}
        live-play:
          files:
            - "**/internal/play/**"
            - "**/internal/scene/**"
            - "!$test"
          list-mode: lax
          allow:
            - snarl.example/snarl/dice
            - snarl.example/snarl/internal/words
            - snarl.example/snarl/internal/schema
            - snarl.example/snarl/internal/lang
            - snarl.example/snarl/internal/rules
            - snarl.example/snarl/internal/journal
            - snarl.example/snarl/internal/odds
            - snarl.example/snarl/internal/show
            - snarl.example/snarl/internal/play$
          deny:
            - {pkg: snarl.example, desc: live play knows no game or store or front end}
        hosting:
          files:
            - "**/internal/hall/**"
            - "!$test"
          list-mode: lax
          allow:
            - snarl.example/snarl/dice
            - snarl.example/snarl/internal/words
            - snarl.example/snarl/internal/schema
            - snarl.example/snarl/internal/lang
            - snarl.example/snarl/internal/rules
            - snarl.example/snarl/internal/journal
            - snarl.example/snarl/internal/play$
            - snarl.example/snarl/internal/store
          deny:
            - {pkg: snarl.example, desc: the hall knows no game and no front end}
        front-ends:
          files:
            - "**/internal/cli/**"
            - "**/internal/api/**"
            - "**/internal/web/**"
            - "**/internal/discord/**"
            - "**/internal/sheet/**"
            - "**/internal/export/**"
            - "**/internal/demo/**"
            - "!$test"
          deny:
            - {pkg: snarl.example/snarl/internal/systems, desc: a front end holds no rule}
        templates:
          files: ["**/internal/**", "!**/internal/cli/**", "!$test"]
          deny:
            - {pkg: html/template, desc: it makes the pocket's download an eighth larger}
            - {pkg: text/template, desc: it makes the pocket's download an eighth larger}
        sql:
          files: ["$all", "!**/internal/store/sqlstore/**", "!$test"]
          deny:
            - {pkg: database/sql, desc: SQL belongs to sqlstore}
        engine:
          files:
            - "**/internal/play/**"
            - "**/internal/scene/**"
            - "**/internal/show/**"
            - "**/internal/journal/**"
            - "**/internal/odds/**"
            - "**/internal/sim/**"
            - "**/internal/hall/**"
            - "!$test"
          deny:
            - {pkg: net/http, desc: the engine knows no front end}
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
