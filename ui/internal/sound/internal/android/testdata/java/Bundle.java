package android.os;

/** A stand-in that keeps one number. */
public final class Bundle {
    private String entry = "";

    public Bundle() {}

    public void putFloat(String key, float value) {
        entry = key + "=" + value;
    }

    @Override
    public String toString() {
        return entry;
    }
}
