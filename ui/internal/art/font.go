package art

import _ "embed" // for the two faces of Andika

// Andika is made for new readers. Its licence is font/OFL.txt.
var (
	//go:embed font/Andika-Regular.ttf
	Andika []byte
	//go:embed font/Andika-Bold.ttf
	AndikaBold []byte
)
