package textfile

import (
	"strings"
	"testing"
)

func TestEverySavingReadsAlike(t *testing.T) {
	for name, raw := range map[string]string{
		"UTF-8":             "Zoë\nb",
		"BOM and CRLF":      "\xef\xbb\xbfZoë\r\nb",
		"CR":                "Zoë\rb",
		"Windows-1252":      "Zo\xeb\r\nb",
		"UTF-16 LE":         "\xff\xfeZ\x00o\x00\xeb\x00\n\x00b\x00",
		"UTF-16 BE":         "\xfe\xff\x00Z\x00o\x00\xeb\x00\n\x00b",
		"UTF-16 with noBOM": "Z\x00o\x00\xeb\x00\n\x00b\x00",
	} {
		if got, err := Read(strings.NewReader(raw), 1024); got != "Zoë\nb" || err != nil {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
}

func TestBinaryAndOversizeFilesAreRefused(t *testing.T) {
	for raw, want := range map[string]string{
		"\x89PNG\r\n\x00\x00":     "not a text file",
		strings.Repeat("a", 1025): "limit of 1 KiB",
	} {
		if _, err := Read(strings.NewReader(raw), 1024); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
