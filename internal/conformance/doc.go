// Package conformance holds the tests that every system must pass, over seeded
// random play. A system joins by adding a script to testdata.
package conformance
