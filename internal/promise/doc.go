// Package promise holds only a test: that a program or script written against a release keeps working.
//
// The test lists today's public surface as sorted lines, one fact a line. Each release has its own list frozen in
// testdata, and the test fails, naming each, if a frozen line no longer holds. Additions pass.
//
// # What is listed
//
// The first word of a line says which part of the surface it is about.
//
//	http     routes, parameters, and the fields of requests and responses, from the server's OpenAPI document
//	event    the fields of the stream's entry, view and change events
//	command  the program's commands and flags, from its help and its completion
//	env      the environment variables that the program's own packages read
//	json     what the program prints with --json, for the files in testdata/inputs
//	game     each game's verbs, offers, keys, options, prompts, rules and tactics; the keys of its files; the words
//	         of its powers; the names in its starter set; and the fixed words of its views
//	dice     the spellings that each dialect reads
//	go       the exported names of the root package and of dice, and the fields that they lead to
//
// Fields are named by their path, as in snarl.View.Others[].Name, so an internal type may move or change its name.
// The test builds the program and serves on loopback. It needs only Go, and no network.
//
// # How lines are compared
//
// A frozen line holds if today's list has the same line. Three endings allow more:
//
//	... ranges over 1..10     today's range may be wider; an end that is left out has no bound
//	... requires only {a, b}  today may require fewer of these, and no others
//	... is one of {a, b}      today may give fewer of these types, and no others
//
// # At a release
//
// This writes today's list as testdata/NAME.txt, and refuses if that file exists:
//
//	go test ./internal/promise -run Released -freeze NAME
//
// Never edit a frozen list or the files in testdata/inputs. For more samples, add files and runs. If the wording of
// help or of an error changes so that a fact is no longer found, mend the code that reads it. The list format1.txt
// was made from commit 3fd1656, by this code with that commit's import paths.
//
// # What it cannot see
//
// It checks names and shapes, and leaves meanings to the scenes. The JSON of the program and of a character's nested
// entries is known from samples, so a field that no sample fills is held only if the HTTP API or Go has it too.
// The fixed words of views, the spellings of dice and the grammar of formulas are known from samples too.
// A verb's words are known by their placeholders, so renaming NAME or TARGET fails as a change of order would.
package promise
