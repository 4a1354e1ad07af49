package easel.web.jdk.io;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Int8Array;

/** {@code System.out} or {@code System.err}. TeaVM's never shows a line that has no end, and garbles bytes. */
public final class ConsoleStream extends PrintStream {
    private final JSObject printer;
    private @Nullable JSObject decoder;

    /** Writes to the browser's console, unless the page has set TeaVM's hook for that stream. */
    @SuppressWarnings("NullAway") // Nothing is left that would use a stream or a charset.
    public ConsoleStream(boolean errors) {
        super((OutputStream) null, false, (Charset) null);
        printer = errors ? printer("$rt_putStderrCustom", "error") : printer("$rt_putStdoutCustom", "info");
    }

    /** In TeaVM's PrintStream, all text passes through this method or the next. */
    void print(CharSequence text, int begin, int end) {
        send(printer, text.subSequence(begin, end).toString());
    }

    void print(char[] text, int begin, int end) {
        send(printer, new String(text, begin, end - begin));
    }

    @Override
    public void write(int oneByte) {
        write(new byte[] {(byte) oneByte}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        decoder = decoder == null ? newDecoder() : decoder;
        send(printer, decode(decoder, Int8Array.fromJavaArray(bytes), offset, offset + length));
    }

    @Override
    public void flush() {}

    /** A console takes only whole lines, so the start of one waits a moment for its end. */
    @JSBody(
            params = {"hook", "level"},
            script = """
            var start = "", timer;
            return globalThis[hook] || function(text) {
                var lines = (start + text).split("\\n");
                start = lines.pop();
                lines.forEach(function(line) { console[level](line); });
                if (start && !timer) timer = setTimeout(function() {
                    if (start) console[level](start);
                    start = timer = "";
                }, 500);
            };""")
    private static native JSObject printer(String hook, String level);

    @JSBody(
            params = {"printer", "text"},
            script = "printer(text);")
    private static native void send(JSObject printer, String text);

    @JSBody(script = "return new TextDecoder();")
    private static native JSObject newDecoder();

    @JSBody(
            params = {"decoder", "bytes", "begin", "end"},
            script = """
            return decoder.decode(bytes.subarray(begin, end), {stream: true});""")
    private static native String decode(JSObject decoder, Int8Array bytes, int begin, int end);
}
