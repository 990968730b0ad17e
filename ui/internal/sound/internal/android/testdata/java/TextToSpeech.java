package android.speech.tts;

import android.content.Context;
import android.os.Bundle;
import java.util.Locale;

/** A stand-in with the signatures of Android's class, which prints what it is asked. */
public class TextToSpeech {
    public interface OnInitListener {
        void onInit(int status);
    }

    private int refusals = 2; // a real engine refuses until its service is bound
    private Locale language;

    public TextToSpeech(Context context, OnInitListener listener) {
        System.out.println("new in " + context.getClass().getName());
    }

    public int setLanguage(Locale locale) {
        if (refusals-- > 0) return -2;
        if (locale.getLanguage().equals("uk")) return -1;
        if (locale.getLanguage().equals("de")) throw new IllegalStateException();
        language = locale;
        return 0;
    }

    public int speak(CharSequence text, int queueMode, Bundle params, String utteranceId) {
        if (text.toString().equals("throw")) throw new IllegalStateException();
        if (text.toString().equals("fail")) return -1;
        if (text.toString().equals("killed")) refusals = Integer.MAX_VALUE;
        System.out.println("speak " + language + " " + text + " queue=" + queueMode + " " + params);
        return 0;
    }

    public int stop() {
        System.out.println("stop");
        return 0;
    }

    public void shutdown() {
        System.out.println("shutdown");
    }
}
