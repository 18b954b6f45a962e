// Package store holds the tests that every kind of store must pass. The stores are in the folders below it.
package store
