//go:build !js

package art

import _ "embed" // for the two faces of Noto Sans Arabic

// Arabic is Noto Sans Arabic, cut down to the Arabic blocks. A browser fetches it when it is needed.
// Its licence is font/NotoSansArabic-OFL.txt.
var (
	//go:embed font/NotoSansArabic-Regular.ttf
	Arabic []byte
	//go:embed font/NotoSansArabic-Bold.ttf
	ArabicBold []byte
)
