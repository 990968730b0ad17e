// Package cue names the sounds, so that a screen can ask for one without linking the sound driver.
package cue

// Effect is one of the game's short sounds.
type Effect uint8

// The effects. None plays nothing.
const (
	None Effect = iota
	Tap
	Deal
	Flip
	Knock
	Right
	TryAgain
	Squeak // a beaver is poked
	Boing  // a thing on land is touched
	Plop   // one on the water
	Tinkle // one in the sky
	Win
)

// Engine names a program that reads aloud, such as "espeak-ng" or "rhvoice". The name is fit to show and to store.
type Engine string

// Status says what cannot be heard on this device. The zero Status means that nothing is known to be missing.
type Status struct {
	// NoDevice is set when there is nothing to play sound on.
	NoDevice bool
	// NoVoice is set when there is no voice at all, or none for the language last asked for.
	NoVoice bool
	// Remedy says how to get a voice here. It is set together with NoVoice.
	Remedy Remedy
}

// Remedy is the way in which a grown-up gets a missing voice, which depends on the system.
type Remedy uint8

// The remedies.
const (
	NoRemedy        Remedy = iota // the app has no voice on this system (iOS)
	InstallEspeak                 // Linux: install the package espeak-ng
	AddWindowsVoice               // Settings > Time & language > Speech > Add voices
	AddMacVoice                   // System Settings > Accessibility > Spoken Content > System voice
	AddAndroidVoice               // Settings > Accessibility > Text-to-speech output
	AddLocalVoice                 // a browser: install one on the device, since those that need a network are not used
)
