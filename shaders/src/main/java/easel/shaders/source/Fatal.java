package easel.shaders.source;

/** A fault after which the rest of the shader cannot be read. */
public final class Fatal extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Location location;
    private final String text;

    public Fatal(Location location, String text) {
        super(text, null, false, false);
        this.location = location;
        this.text = text;
    }

    /** Adds it to the faults found before it. */
    public void reportTo(Diagnostics diagnostics) {
        diagnostics.error(location, text);
    }
}
