package easel.desktop;

import java.nio.charset.Charset;
import java.util.List;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.APIUtil;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.Platform;
import org.lwjgl.system.SharedLibrary;

/** What only C's library can do to a process. */
public final class CLibrary {
    private CLibrary() {}

    /** The address of a function. The JVM itself uses the library, so it stays loaded. */
    static long function(String name) {
        String file = switch (Platform.get()) {
            case WINDOWS -> "ucrtbase.dll";
            case MACOSX -> "/usr/lib/libSystem.B.dylib";
            default -> "libc.so.6";
        };
        try (SharedLibrary library = APIUtil.apiCreateLibrary(file)) {
            return APIUtil.apiGetFunctionAddress(library, name);
        }
    }

    /**
     * Runs a command in place of this JVM, with C's {@code execv}. That ends every thread, however stuck, and to the shell
     * it is still the same process. This returns only if it fails, and on Windows, which has no such call.
     */
    public static void replaceProcess(List<String> command) {
        if (Platform.get() != Platform.WINDOWS) {
            PointerBuffer words = MemoryUtil.memCallocPointer(command.size() + 1);
            for (int i = 0; i < command.size(); i++) {
                words.put(i, text(command.get(i)));
            }
            // The working folder may have been replaced by another of the same name.
            JNI.invokePI(text(System.getProperty("user.dir")), function("chdir"));
            JNI.invokePPI(words.get(0), words.address(), function("execv"));
        }
    }

    private static long text(String text) {
        byte[] bytes = (text + "\0").getBytes(Charset.forName(System.getProperty("sun.jnu.encoding")));
        return MemoryUtil.memAddress(
                MemoryUtil.memAlloc(bytes.length).put(bytes).flip());
    }
}
