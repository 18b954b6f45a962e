package datafile

import (
	"slices"
	"sync"

	"snarl.example/snarl/internal/rules"
)

// mostRecent bounds what a reader remembers.
const mostRecent = 16

// Remembering returns a reader that keeps its latest results. Most tables have the same starter set,
// and can then share one reading of it. So what read returns must never be changed.
func Remembering[T any](read func([]rules.File) (*T, error)) func([]rules.File) (*T, error) {
	var known recent[T]
	return func(files []rules.File) (*T, error) {
		if data := known.find(files); data != nil {
			return data, nil
		}
		data, err := read(files)
		if err == nil {
			known.add(reading[T]{slices.Clone(files), data})
		}
		return data, err
	}
}

type reading[T any] struct {
	files []rules.File
	data  *T
}

// recent lists the readings, starting with the one that was wanted last.
type recent[T any] struct {
	lock     sync.Mutex
	readings []reading[T]
}

func (r *recent[T]) find(files []rules.File) *T {
	r.lock.Lock()
	defer r.lock.Unlock()
	i := slices.IndexFunc(r.readings, func(each reading[T]) bool { return slices.Equal(each.files, files) })
	if i < 0 {
		return nil
	}
	found := r.readings[i]
	r.readings = slices.Insert(slices.Delete(r.readings, i, i+1), 0, found)
	return found.data
}

func (r *recent[T]) add(latest reading[T]) {
	r.lock.Lock()
	defer r.lock.Unlock()
	kept := r.readings[:min(len(r.readings), mostRecent-1)]
	r.readings = slices.Insert(kept, 0, latest)
}
