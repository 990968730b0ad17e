//go:build !js

package sharing

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"os"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

const (
	benchDevices  = 30
	yearOfAnswers = 3600 // a child's, at 20 on each of 180 days
	lessonAnswers = 40
)

// meter counts the bytes of one device's connections, both ways and with all of HTTP.
type meter struct{ bytes atomic.Int64 }

type meteredConn struct {
	net.Conn
	*meter
}

func (c meteredConn) Read(p []byte) (int, error) {
	n, err := c.Conn.Read(p)
	c.bytes.Add(int64(n))
	return n, err
}

func (c meteredConn) Write(p []byte) (int, error) {
	c.bytes.Add(int64(len(p)))
	return c.Conn.Write(p)
}

type meterKey struct{}

// meters gives each meter a pool of connections of its own.
type meters struct{ pools sync.Map }

func (m *meters) RoundTrip(r *http.Request) (*http.Response, error) {
	own, _ := r.Context().Value(meterKey{}).(*meter)
	if own == nil {
		own = new(meter)
	}
	pool, _ := m.pools.LoadOrStore(own, &http.Transport{
		MaxIdleConnsPerHost: atOnce,
		DialContext: func(ctx context.Context, network, address string) (net.Conn, error) {
			conn, err := new(net.Dialer).DialContext(ctx, network, address)
			return meteredConn{conn, own}, err
		},
	})
	return pool.(*http.Transport).RoundTrip(r)
}

// BenchmarkClass runs once, whatever b.N: setting it up takes far longer than what it measures.
func BenchmarkClass(b *testing.B) {
	own := client.Transport
	client.Transport = new(meters)
	defer func() { client.Transport = own }()
	for _, children := range []int{30, 300} {
		for _, kind := range []string{"built-in", "rclone"} {
			b.Run(fmt.Sprint(kind, "/", children), func(b *testing.B) { benchClass(b, kind, children) })
		}
	}
}

func benchClass(b *testing.B, kind string, size int) {
	teacher := newDevice(b, "Teacher")
	for i := range size {
		teacher.enrol("1B", fmt.Sprint("Sample ", i))
	}
	children := teacher.children()
	for _, child := range children {
		teacher.playAs(child.ID, yearOfAnswers)
	}
	if kind == "rclone" {
		teacher.must(teacher.Share(b.Context(), startRclone(b), testLogin, nil))
	} else {
		teacher.must(teacher.Host(b.Context(), nil))
	}
	syncAll(teacher)
	link := append(teacher.Status().Links, teacher.Status().PlaceLink)[0]

	first, start := newDevice(b, "Tablet 0"), time.Now()
	first.must(first.Join(b.Context(), link, testLogin))
	shown := time.Since(start)
	syncAll(first)
	history := time.Since(start)
	first.has(children[size-1].Name, yearOfAnswers)

	tablets := []*device{first}
	for i := 1; i < benchDevices; i++ {
		tablets = append(tablets, first.copied(fmt.Sprint("Tablet ", i)))
	}
	round := metered(b, tablets)
	round()
	round()

	for i, d := range tablets {
		d.playAs(children[i].ID, lessonAnswers)
	}
	start = time.Now()
	lesson := round() + round() // one to send, and one to fetch what was sent later
	took := time.Since(start)
	for i, d := range tablets {
		d.has(children[(i+1)%benchDevices].Name, yearOfAnswers+lessonAnswers)
	}

	// Once the lesson is filed away, the tablets' heartbeats are spread evenly. Half a turn of them is measured.
	for _, d := range tablets {
		d.ahead += heartbeat
	}
	round()
	round()
	for i, d := range tablets {
		d.ahead += heartbeat * time.Duration(i) / benchDevices
	}
	var idle int64
	for range heartbeat / 2 / pollWait {
		for _, d := range tablets {
			d.ahead += pollWait
		}
		idle += round()
	}

	b.ReportMetric(0, "ns/op")
	b.ReportMetric(shown.Seconds(), "s-class")
	b.ReportMetric(history.Seconds(), "s-history")
	b.ReportMetric(took.Seconds(), "s-lesson")
	b.ReportMetric(float64(lesson)/1000, "kB-lesson")
	b.ReportMetric(float64(idle)/1000/(heartbeat/2).Minutes(), "kB/min-idle")
}

// copied is another device that has all that this one has, without the time that fetching it takes.
func (d *device) copied(name string) *device {
	twin := &device{TB: d.TB, name: name, data: d.TempDir(), open: openPlace}
	d.quit()
	d.must(copyFile(d.data+"/profiles.db", twin.data+"/profiles.db"))
	d.start()
	twin.start()
	d.Cleanup(twin.quit)
	m, c := twin.membership(), twin.channels[0]
	m.Device, m.Name = name, name
	twin.must(twin.save(m))
	twin.must(c.settle(nil, progress{Log: newLog(), Seen: c.Seen, Senders: c.Senders}))
	return twin
}

func copyFile(from, to string) error {
	content, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	return os.WriteFile(to, content, 0o600)
}

// metered returns a function that syncs all devices at once, and tells the most bytes that any of them used.
func metered(b *testing.B, devices []*device) func() int64 {
	all := make([]meter, len(devices))
	return func() (most int64) {
		var syncing sync.WaitGroup
		for i, d := range devices {
			syncing.Go(func() {
				// A file that is being written just then is cut, and comes with the next round.
				if err := unlessUnreadable(d.Sync(context.WithValue(b.Context(), meterKey{}, &all[i]))); err != nil {
					b.Error(err)
				}
			})
		}
		syncing.Wait()
		for i := range all {
			most = max(most, all[i].bytes.Swap(0))
		}
		return most
	}
}
