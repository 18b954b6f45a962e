// Snarl referees role-playing games about the beast within.
package main

import (
	"context"
	"os"

	"snarl.example/snarl/internal/cli"
	"snarl.example/snarl/internal/systems"
)

func main() {
	os.Exit(cli.Run(context.Background(), systems.All(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
