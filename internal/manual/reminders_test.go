package manual

import (
	"testing"

	"snarl.example/snarl/internal/playtest"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems"
	"snarl.example/snarl/internal/systems/effects"
)

// Without a reminder, players are shown an entry's formulas.
func TestStarterPowersAndBundledConditionsAreToldByReminders(t *testing.T) {
	for _, system := range systems.All() {
		t.Run(system.Name, func(t *testing.T) {
			view, err := playtest.New(t, system.Name, 1, "include starter").SeenBy(t.Context(), rules.GM)
			if err != nil {
				t.Fatal(err)
			}
			plain := system.New().(effects.Game).Referee().Catalogue
			withStarter := view.Game.(effects.Game).Referee().Catalogue
			if len(withStarter.Powers) <= len(plain.Powers) {
				t.Fatal("the starter set adds no powers")
			}
			for _, p := range withStarter.Powers {
				if isOfStarter := plain.Power(p.ID()) == nil; isOfStarter && !p.IsToldByReminder() {
					t.Errorf("the power %s needs a text that states all of its effect", p.ID())
				}
			}
			for _, c := range withStarter.Conditions {
				if !c.IsToldByReminder() {
					t.Errorf("the condition %s needs a text that states all of its effect", c.ID())
				}
			}
		})
	}
}
