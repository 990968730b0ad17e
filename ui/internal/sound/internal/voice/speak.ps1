$ErrorActionPreference = 'Stop'
Add-Type -AssemblyName System.Speech
$speech = New-Object System.Speech.Synthesis.SpeechSynthesizer
$speech.Rate = -1
$voices = @($speech.GetInstalledVoices() | Where-Object { $_.Enabled } | ForEach-Object { $_.VoiceInfo })
[Console]::Out.WriteLine($voices.Count -gt 0)
while ($null -ne ($line = [Console]::In.ReadLine())) {
    $tag, $volume, $text = $line.Split(',')
    $speech.SpeakAsyncCancelAll()
    $language = $tag.Split('-')[0]
    $voice = $voices | Where-Object { $_.Culture.Name -eq $tag } | Select-Object -First 1
    if (-not $voice) {
        $voice = $voices | Where-Object { $_.Culture.TwoLetterISOLanguageName -eq $language } | Select-Object -First 1
    }
    if ($voice -and $text) {
        $speech.SelectVoice($voice.Name)
        $speech.Volume = [int]$volume
        $null = $speech.SpeakAsync([Text.Encoding]::UTF8.GetString([Convert]::FromBase64String($text)))
    }
    [Console]::Out.WriteLine([bool]$voice)
}
