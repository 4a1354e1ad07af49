package easel.web;

import easel.Gpu;
import easel.Scene;

/** Constructs the classes that a script was compiled for. {@code EntryTransformer} writes these methods' bodies. */
public final class Entry {
    private Entry() {}

    /** The scene, in a page or in a program that was compiled with one. */
    public static native Scene newScene(Gpu gpu);

    static native Parts newParts();

    static native BrowserProgram newProgram();
}
