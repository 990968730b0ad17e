package sound

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"io"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"beaver-gang/ui/internal/sound/cue"
)

// ALSA's file plug-in stands in for a loudspeaker: all that is played goes into a named pipe.
const pipeConfig = `pcm.default { type file; file "%s"; format "raw"; slave.pcm { type null } }`

const roleVariable = "BEAVER_GANG_SOUND_TEST"

// TestMain also plays the app's part, since a process can open the sound device only once.
func TestMain(m *testing.M) {
	role := os.Getenv(roleVariable)
	if role == "" {
		os.Exit(m.Run())
	}
	p := New(nil, "")
	switch role {
	case "effect":
		p.Play(cue.Right)
	case "speech":
		p.Say("Septyni ir penki yra dvylika.", "lt")
	case "missing":
		p.Play(cue.Right)
		p.Say("Twelve.", "en")
		for p.Status() != (cue.Status{NoDevice: true, NoVoice: true, Remedy: cue.InstallEspeak}) {
			time.Sleep(time.Millisecond)
		}
		return
	}
	time.Sleep(time.Minute)
}

func app(t *testing.T, role, alsaConfig string) *exec.Cmd {
	t.Helper()
	config := filepath.Join(t.TempDir(), "asound.conf")
	if err := os.WriteFile(config, []byte(alsaConfig), 0o600); err != nil {
		t.Fatal(err)
	}
	cmd := exec.CommandContext(t.Context(), os.Args[0])
	// espeak-ng would prefer a running PulseAudio to the pipe.
	cmd.Env = append(os.Environ(), roleVariable+"="+role, "ALSA_CONFIG_PATH="+config,
		"PULSE_SERVER=unix:"+filepath.Join(t.TempDir(), "none"))
	return cmd
}

// listen reads what the app plays until it has heard a tenth of a second or more of loud samples.
func listen(t *testing.T, role string) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "speaker")
	if err := syscall.Mkfifo(path, 0o600); err != nil {
		t.Fatal(err)
	}
	pipe, err := os.OpenFile(path, os.O_RDWR, 0)
	if err != nil {
		t.Fatal(err)
	}
	defer pipe.Close()
	cmd := app(t, role, fmt.Sprintf(pipeConfig, path))
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = cmd.Wait() })
	if err := pipe.SetReadDeadline(time.Now().Add(time.Minute)); err != nil {
		t.Fatal(err)
	}
	sample := make([]byte, 4)
	for loud := 0; loud < 4410; {
		if _, err := io.ReadFull(pipe, sample); err != nil {
			t.Fatalf("heard only %d loud samples: %v", loud, err)
		}
		level := math.Abs(float64(math.Float32frombits(binary.LittleEndian.Uint32(sample))))
		if level > 1 || math.IsNaN(level) {
			t.Fatal("the samples are not in the app's format, so another program has opened the device")
		}
		if level > 0.02 {
			loud++
		}
	}
}

func TestAnEffectReachesALSA(t *testing.T) { listen(t, "effect") }

func TestASentenceReachesALSAThroughTheAppsOwnDevice(t *testing.T) { listen(t, "speech") }

func TestWithNoDeviceOrVoiceThePlayerSaysSoAndPrintsNothing(t *testing.T) {
	cmd := app(t, "missing", "")
	cmd.Env = append(cmd.Env, "PATH=")
	var printed bytes.Buffer
	cmd.Stdout, cmd.Stderr = &printed, &printed
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	defer time.AfterFunc(time.Minute, func() { _ = cmd.Process.Kill() }).Stop()
	if err := cmd.Wait(); err != nil || printed.Len() > 0 {
		t.Errorf("ended with %v, and printed %q", err, &printed)
	}
}
