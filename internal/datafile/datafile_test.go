package datafile

import (
	"reflect"
	"testing"

	"snarl.example/snarl/internal/rules"
)

type testRow struct {
	Named
	Size int `data:"size" range:"0..9"`
}

type testData struct {
	Open  []testRow `data:"open"`
	Fixed []testRow `data:"fixed,fixed"`
}

func TestANameChangesItsRowOrAddsOne(t *testing.T) {
	data := testData{Open: Rows[testRow]([]string{"armour", "silver-knife", "strength", "str"})}
	const text = "open: {Armor: {size: 1}, Silver_Knife: {size: 2}, STR: {size: 3}, Boat Hook: {size: 4}}\n" +
		"---\n" +
		"open: {boathook: {size: 5}, oar: {size: 6}}"
	if err := mergeFile(&data, rules.File{Text: text}); err != nil {
		t.Fatal(err)
	}
	want := []testRow{
		{Named{"armour"}, 1}, {Named{"silver-knife"}, 2}, {Named{"strength"}, 0}, {Named{"str"}, 3},
		{Named{"boat-hook"}, 5}, {Named{"oar"}, 6},
	}
	if !reflect.DeepEqual(data.Open, want) {
		t.Errorf("got %v, want %v", data.Open, want)
	}
}

func TestAWrongNameIsRefusedWithItsLine(t *testing.T) {
	for text, want := range map[string]string{
		"fixed:\n  crions: {}":        `line 2: fixed: unknown name "crions"; did you mean crinos?`,
		"open:\n  oar: {szie: 1}":     `line 2: open.oar: unknown key "szie"; did you mean size?`,
		"open:\n  oar: {}\n  OAR: {}": `line 3: open: "OAR" is already given on line 2`,
	} {
		data := testData{Fixed: Rows[testRow]([]string{"crinos"})}
		if err := mergeFile(&data, rules.File{Text: text}); err == nil || err.Error() != want {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}
