package style

import "testing"

func TestHeader(t *testing.T) {
	if call(); t.Failed() { // want gocritic
		call()
	}
	t.Log("long long long long long long long long long long long long long long long long long long long .") // want lll
}
