//go:build linux && !android

package sound

/*
#cgo pkg-config: alsa
#include <alsa/asoundlib.h>

static void ignore(const char *file, int line, const char *function, int err, const char *format, ...) {}

static int has_device(void) {
	snd_lib_error_set_handler(ignore);
	int card = -1;
	if (snd_card_next(&card) == 0 && card >= 0) return 1;
	snd_pcm_t *pcm;
	if (snd_pcm_open(&pcm, "default", SND_PCM_STREAM_PLAYBACK, SND_PCM_NONBLOCK) < 0) return 0;
	snd_pcm_close(pcm);
	return 1;
}
*/
import "C"

// hasDevice looks for a card or a sound server, and stops ALSA from printing its complaints.
// Left to look for itself, oto would try every plug-in, noisily, and could never try again.
func hasDevice() bool { return C.has_device() != 0 }
