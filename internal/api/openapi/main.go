// Command openapi prints the API's OpenAPI document, from which the pages take their types.
package main

import (
	"fmt"
	"os"

	"snarl.example/snarl/internal/api"
)

func main() {
	document, err := api.Document()
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	fmt.Fprintln(os.Stdout, string(document))
}
