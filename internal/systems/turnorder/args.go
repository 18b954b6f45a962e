package turnorder

// The arguments of the verbs that every system has for its fights.
type (
	// Starting is those of fight.
	Starting[C Fighter] struct {
		Who []C `arg:"[NAME...]" help:"Who fights, in the order of any dice. With no names, all who can and are not hidden."`
	}
	// Arriving is those of join.
	Arriving[C Fighter] struct {
		Who []C `arg:"NAME..." help:"Who joins. If several fights are on, also name someone in the one you mean."`
	}
	// Leaving is those of leave.
	Leaving[C Fighter] struct {
		Who []C `arg:"NAME..." help:"Who leaves."`
	}
	// Next is those of next.
	Next[C Fighter] struct {
		Who C `arg:"[NAME]" help:"Whose go ends. It is refused if it is not theirs."`
	}
	// Any is those of the verbs that are about a whole fight.
	Any[C Fighter] struct {
		Who C `arg:"[NAME]" help:"Anyone in the fight, if several are on."`
	}
)
