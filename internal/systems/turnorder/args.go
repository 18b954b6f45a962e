package turnorder

// The arguments of the verbs that every system has for its fights.
type (
	// Starting holds the arguments of fight.
	Starting[C Fighter] struct {
		Who []C `arg:"[NAME...]" label:"Fighters" enlists:"yes" help:"Who fights, in the order of any dice. With no names, all who can and are not hidden."`
	}
	// Arriving holds the arguments of join.
	Arriving[C Fighter] struct {
		Who []C `arg:"NAME..." label:"Who joins" enlists:"yes" help:"Who joins. If several fights are on, also name someone in the one you mean."`
	}
	// Leaving holds the arguments of leave.
	Leaving[C Fighter] struct {
		Who []C `arg:"NAME..." label:"Who leaves" help:"Who leaves."`
	}
	// Next holds the arguments of next.
	Next[C Fighter] struct {
		Who C `arg:"[NAME]" label:"Whose go" help:"Whose go ends. It is refused if it is not theirs."`
	}
	// Any holds the arguments of the verbs that are about a whole fight.
	Any[C Fighter] struct {
		Who C `arg:"[NAME]" label:"Someone in the fight" help:"Anyone in the fight, if several are on."`
	}
)
