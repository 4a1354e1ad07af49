package easel.common;

import java.nio.charset.Charset;
import java.util.Properties;

/** How Java encodes what a program prints. On Windows, a console has another code page than a pipe or a file. */
public final class StreamCharsets {
    private StreamCharsets() {}

    /** Of {@code System.out}. */
    public static Charset ofOut() {
        return of("stdout", System.getProperties());
    }

    /** Of {@code System.err}. */
    public static Charset ofErr() {
        return of("stderr", System.getProperties());
    }

    /** Of what another JVM, such as Maven's, prints into a pipe. */
    public static Charset ofChild() {
        return Charset.forName(System.getProperty("native.encoding"));
    }

    /** The first property is new in Java 19. Before that, the second is set, and only for a console. */
    static Charset of(String stream, Properties system) {
        String usual = system.getProperty("native.encoding");
        String name =
                system.getProperty(stream + ".encoding", system.getProperty("sun." + stream + ".encoding", usual));
        return Charset.forName(Charset.isSupported(name) ? name : usual);
    }
}
