package easel.build.script;

import easel.web.teavm.ClassLibrary;
import java.io.IOException;
import java.lang.ref.SoftReference;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ConcurrentLinkedDeque;
import org.teavm.model.ClassHolderSource;

/**
 * Easel, JOML and the class library as TeaVM has parsed them, which is half the work of a compilation. TeaVM copies a class
 * before it changes it, so all of a process's compilations can use them, one at a time.
 */
final class ParsedLibrary implements AutoCloseable {
    /** There are as many as compilations have run at once. */
    private static final Deque<SoftReference<ParsedLibrary>> IDLE = new ConcurrentLinkedDeque<>();

    private final String version;
    private final ClassHolderSource classes;

    private ParsedLibrary(String version) throws IOException {
        this.version = version;
        classes = ClassLibrary.forCompiling(SceneClasses.of(List.of()), name -> false);
    }

    /** One that nobody else is using, until it is closed. {@code version} changes when the library's files do. */
    static ParsedLibrary borrow(String version) throws IOException {
        for (SoftReference<ParsedLibrary> next = IDLE.poll(); next != null; next = IDLE.poll()) {
            ParsedLibrary library = next.get();
            if (library != null && library.version.equals(version)) {
                return library;
            }
        }
        return new ParsedLibrary(version);
    }

    ClassHolderSource classes() {
        return classes;
    }

    @Override
    public void close() {
        IDLE.push(new SoftReference<>(this));
    }
}
