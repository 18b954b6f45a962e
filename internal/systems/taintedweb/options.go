package taintedweb

import (
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/keyset"
	"snarl.example/snarl/internal/words"
)

// HouseRules switch each group on, and settle the finer points.
type HouseRules struct {
	Gauntlet  bool `json:"gauntlet"`
	Healing   bool `json:"healing"`
	Pregnancy bool `json:"pregnancy"`
	Languages bool `json:"languages"`
	Merits    bool `json:"merits"`
	Hacking   bool `json:"hacking"`
	Viruses   bool `json:"viruses"`
	Resources bool `json:"resources"`

	BreedFormHeals  bool `json:"breed_form_heals,omitempty"`
	GearIsDice      bool `json:"gear_is_dice,omitempty"`
	ThresholdForAll bool `json:"threshold_for_all,omitempty"`
	ApprovesGoods   bool `json:"approves_goods,omitempty"`
}

// Options lists the switches.
func (ch *Chronicle) Options() keyset.Keys {
	h := &ch.House
	return keyset.Keys{
		keyset.Toggle("gauntlet", "Garou find the Gauntlet higher.", &h.Gauntlet).For(ruleGauntlet),
		keyset.Toggle("healing", "Regeneration needs no roll, and Combat Healing is in play.",
			&h.Healing).For(ruleRegeneration),
		keyset.Toggle("pregnancy", "Shifting can hurt one who is pregnant.", &h.Pregnancy).For(rulePregnancy),
		keyset.Toggle("languages", "Dots of Linguistics give languages.", &h.Languages).For(ruleLinguistics),
		keyset.Toggle("merits", "The chronicle's four merits are in play.", &h.Merits).For(ruleAptitude),
		keyset.Toggle("hacking", "Characters can hack networks.", &h.Hacking).For(ruleHack),
		keyset.Toggle("viruses", "Characters can write viruses, whose rolls stop at difficulty 9.",
			&h.Viruses).For(ruleVirus),
		keyset.Toggle("resources", "Resources give room for goods, which can be traded.",
			&h.Resources).For(ruleResources),
		keyset.Toggle("approve-goods", "New goods that a player stores wait for the GM's approval.",
			&h.ApprovesGoods).For(ruleResources),
		keyset.Toggle("breed-form-heals", "Homids and lupus heal in breed form too.",
			&h.BreedFormHeals).For(ruleRegeneration),
		keyset.Either("hack-gear", "What gear changes in a hack.",
			&h.GearIsDice, "successes", "dice").For(ruleHackGear),
		keyset.Either("threshold", "Which rolls stop at difficulty 9.",
			&h.ThresholdForAll, "viruses", "all-rolls").For(ruleThreshold),
	}
}

// requireGroup refuses a verb whose group is off.
func requireGroup(t *rules.Table, on bool, group string) {
	if !on {
		remedy := words.Wording{Typed: " (option " + group + "=on)", Plain: "; the GM can change that house rule"}
		t.Require(false, rules.RuleOption, "this table plays without %s%s", group, remedy)
	}
}
