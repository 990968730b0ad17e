//go:build !js

package sharing

import (
	"bytes"
	"context"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"beaver-gang/profiles"
)

const lessonTime = 20 * time.Minute

var wholeLesson = flag.Bool("lesson", false, "measure a lesson on 30 devices, also with rclone; otherwise 3 play for a tenth of it")

// courier carries requests out of a synctest bubble, whose clock stands still meanwhile.
type courier struct {
	asked    chan *http.Request
	answered chan *http.Response // nil after a failure
}

// couriers are those that are free. They must be hired outside the bubble.
type couriers chan courier

func hireCouriers(t *testing.T) couriers {
	free, network := make(couriers, atOnce), new(meters)
	for range atOnce {
		c := courier{make(chan *http.Request), make(chan *http.Response)}
		t.Cleanup(func() { close(c.asked) })
		go func() {
			for r := range c.asked {
				answer, err := network.RoundTrip(r)
				if err == nil {
					body, _ := io.ReadAll(answer.Body) // a cut one fails the lesson
					_ = answer.Body.Close()
					answer.Body = io.NopCloser(bytes.NewReader(body))
				}
				c.answered <- answer
			}
		}()
		free <- c
	}
	return free
}

func (free couriers) RoundTrip(r *http.Request) (*http.Response, error) {
	c := <-free
	defer func() { free <- c }()
	c.asked <- r.WithContext(context.WithoutCancel(r.Context()))
	if answer := <-c.answered; answer != nil {
		return answer, nil
	}
	return nil, io.ErrUnexpectedEOF
}

func TestALessonsAnswersArriveWithinThirtySecondsAndAMegabyte(t *testing.T) {
	own := client.Transport
	client.Transport = hireCouriers(t)
	defer func() { client.Transport = own }()
	devices, parts, room := 3, 10, int64(30_000) // it takes more if each move makes a request
	if *wholeLesson {
		devices, parts, room = benchDevices, 1, 1_000_000
	}
	newTeacher := func(t *testing.T) *device {
		teacher := newDevice(t, "Teacher")
		for i := range devices {
			teacher.enrol("1B", fmt.Sprint("Sample ", i))
		}
		_, err := teacher.store.SetPIN("2468")
		teacher.must(err)
		return teacher
	}
	t.Run("built-in", func(t *testing.T) {
		if most := playLesson(t, newTeacher(t).serve(), devices, parts); most > room {
			t.Errorf("a device used %d bytes, of %d", most, room)
		}
	})
	if *wholeLesson {
		t.Run("rclone", func(t *testing.T) {
			teacher := newTeacher(t)
			teacher.must(teacher.Share(t.Context(), startRclone(t), testLogin, nil))
			playLesson(t, teacher.Status().PlaceLink, devices, parts)
		})
	}
}

// playLesson has each device Run while a child plays one of some parts of a lesson. It tells the most bytes that any used.
func playLesson(t *testing.T, link string, devices, parts int) (most int64) {
	synctest.Test(t, func(t *testing.T) {
		var running, playing sync.WaitGroup
		ctx, stop := context.WithCancel(t.Context())
		defer running.Wait()
		defer stop()
		tablets, used := make([]*device, devices), make([]meter, devices)
		for i := range tablets {
			d := newDevice(t, fmt.Sprint("Tablet ", i))
			d.must(d.Join(ctx, link, testLogin))
			running.Go(func() { d.Run(context.WithValue(ctx, meterKey{}, &used[i])) })
			tablets[i] = d
			time.Sleep(time.Minute / time.Duration(devices))
		}
		time.Sleep(time.Minute)
		for i, d := range tablets {
			used[i].bytes.Store(0)
			child := d.child(fmt.Sprint("Sample ", i)).ID
			playing.Go(func() { d.playOn(child, tablets[(i+1)%devices], rand.New(rand.NewPCG(uint64(i), 0)), parts) })
		}
		playing.Wait()
		for i := range used {
			most = max(most, used[i].bytes.Load())
		}
	})
	t.Logf("the busiest device used %d kB", most/1000)
	return most
}

// playOn makes a move every five seconds or so, as the app nudges after each. Every sixth is an answer, which the neighbour must get.
func (d *device) playOn(child profiles.ChildID, neighbour *device, random *rand.Rand, parts int) {
	const movesToAnswer = 6
	var checks sync.WaitGroup
	defer checks.Wait()
	for answered := 1; answered <= lessonAnswers/parts; answered++ {
		for range movesToAnswer {
			d.Nudge()
			time.Sleep(time.Duration(random.Int64N(int64(2 * lessonTime / lessonAnswers / movesToAnswer))))
		}
		d.playAs(child, 1)
		d.Nudge()
		checks.Go(func() {
			time.Sleep(30 * time.Second)
			if h, err := neighbour.store.History(child); err != nil || len(h.Answers) < answered {
				d.Errorf("%s has %d of %d answers after 30 s: %v", neighbour.name, len(h.Answers), answered, err)
			}
		})
	}
}
