package easel.web.jdk.lang;

import org.teavm.jso.JSBody;
import org.teavm.jso.typedarrays.Int8Array;

/** The browser's decoder. TeaVM's drops what follows a bad byte near the end, as in a file saved as Latin-1. */
final class Utf8 {
    private Utf8() {}

    @JSBody(
            params = {"bytes", "begin", "end"},
            script = """
            return new TextDecoder("utf-8", {ignoreBOM: true}).decode(bytes.subarray(begin, end));""")
    static native String decode(Int8Array bytes, int begin, int end);
}
