//go:build ruleguard

// Package scripts is never built. It keeps the module that .ci/rules.go imports in go.mod, because
// "go mod tidy" does not look in a folder whose name starts with a dot.
package scripts

import _ "github.com/quasilyte/go-ruleguard/dsl"
