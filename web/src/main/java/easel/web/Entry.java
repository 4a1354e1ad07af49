package easel.web;

/** Constructs the classes that a script was compiled for. {@code EntryTransformer} writes these methods' bodies. */
public final class Entry {
    private Entry() {}

    static native BrowserProgram newProgram();
}
