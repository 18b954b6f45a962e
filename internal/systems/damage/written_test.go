package damage

import "testing"

func TestComposedDamageReadsBack(t *testing.T) {
	for _, want := range []Levels{{}, {Bashing: 2}, {Lethal: 3, Aggravated: 1}, {100, 100, 100}} {
		text := Written{}.Compose([]int{want.Bashing, want.Lethal, want.Aggravated})
		var got Written
		if err := got.UnmarshalText([]byte(text)); err != nil || got.Levels != want {
			t.Errorf("%v was composed as %q, and read back as %v, %v", want, text, got.Levels, err)
		}
	}
}
