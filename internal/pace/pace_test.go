package pace

import (
	"testing"
	"testing/synctest"
	"time"
)

func TestACalculationRestsOnlyAfterAWholeStretch(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		rests := 0
		rested = time.Now()
		RestWith(func() { rests++ })
		defer RestWith(nil)
		for range 10 {
			time.Sleep(longestStretch * 3 / 4)
			GiveWay()
		}
		if rests != 5 {
			t.Errorf("ten steps of three quarters of a stretch had %d rests", rests)
		}
	})
}
