package easel.cli;

import java.util.stream.Stream;

/** The main class to give an IDE: it runs a scene in the IDE's own JVM, where breakpoints in the scene work. */
public final class RunScene {
    private RunScene() {}

    /** Takes a sample's name or a scene's folder, as {@code easel run} does. */
    public static void main(String[] args) {
        Easel.main(Stream.concat(Stream.of("run"), Stream.of(args)).toArray(String[]::new));
    }
}
