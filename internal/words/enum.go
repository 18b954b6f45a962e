package words

// An Enum names the values 0, 1, 2... of a small type, for typing, showing and storing.
type Enum[T ~uint8] struct {
	what  string
	names []string
}

// NewEnum names a type's values in order. What is the kind of word, for errors.
func NewEnum[T ~uint8](what string, names ...string) Enum[T] {
	return Enum[T]{what, names}
}

// Names lists the words in order. The caller must not change them.
func (e Enum[T]) Names() []string { return e.names }

// Name returns the word for v.
func (e Enum[T]) Name(v T) string { return e.names[v] }

// Text is Name, for a MarshalText method.
func (e Enum[T]) Text(v T) ([]byte, error) { return []byte(e.names[v]), nil }

// Parse sets *v from its word, for an UnmarshalText method.
func (e Enum[T]) Parse(v *T, typed []byte) error {
	i, err := Find(e.what, e.names, string(typed))
	if err == nil {
		*v = T(i)
	}
	return err
}
