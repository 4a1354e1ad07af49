package easel.desktop;

import easel.SceneRunner;
import easel.gl.EaselException;
import easel.reload.Reloader;
import easel.shaders.GlslangValidator;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Cuts stack traces down to the part that a scene's author wrote. */
public final class SceneTraces {
    private static final List<String> OTHERS_PACKAGES =
            List.of("java.", "javax.", "jdk.", "sun.", "com.sun.", "org.joml.", "org.lwjgl.");
    private static final List<String> RUNNERS = List.of(
            SceneRunner.class.getName() + ".",
            Window.class.getName() + ".",
            Reloader.class.getName() + ".",
            DesktopBackend.class.getName() + ".endFrame");
    private static final int MOST_FRAMES = 12;
    private static final int MOST_CAUSES = 5;

    private SceneTraces() {}

    /** What to print for something that a scene threw: Easel's report of a mistake, or else a short trace. */
    public static String report(Throwable thrown) {
        if (thrown instanceof ExceptionInInitializerError && thrown.getCause() != null) {
            return report(thrown.getCause());
        }
        if (thrown instanceof EaselException mistake) {
            return mistake.report(sceneLine(mistake));
        }
        List<String> lines = new ArrayList<>();
        Throwable cause = thrown;
        for (int depth = 0; cause != null && depth < MOST_CAUSES; depth++, cause = cause.getCause()) {
            lines.add((depth == 0 ? "" : "Caused by: ") + cause);
            List<StackTraceElement> frames = worthShowing(framesInRun(cause.getStackTrace()));
            frames.stream().limit(MOST_FRAMES).forEach(frame -> lines.add("  at " + line(frame)));
            if (frames.size() > MOST_FRAMES) {
                lines.add("  and " + (frames.size() - MOST_FRAMES) + " more");
            }
        }
        return String.join("\n", lines);
    }

    /** The innermost line of a trace that is the scene's own, or null if it has none. */
    public static @Nullable String sceneLine(Throwable thrown) {
        return sceneLine(thrown.getStackTrace());
    }

    /** The same for a thread's stack. */
    public static @Nullable String sceneLine(StackTraceElement[] stack) {
        for (StackTraceElement frame : framesInRun(stack)) {
            if (isScenes(frame)) {
                return line(frame);
            }
        }
        return null;
    }

    /** The frames from the throw out to whatever runs the scene. Beyond that is the command line, or a test. */
    private static List<StackTraceElement> framesInRun(StackTraceElement[] stack) {
        List<StackTraceElement> frames = new ArrayList<>();
        for (StackTraceElement frame : stack) {
            frames.add(frame);
            if (RUNNERS.stream().anyMatch(line(frame)::startsWith)) {
                break;
            }
        }
        return frames;
    }

    /** The scene's frames, after the call of theirs that failed. A trace with none is Easel's bug, and stays whole. */
    private static List<StackTraceElement> worthShowing(List<StackTraceElement> frames) {
        List<StackTraceElement> shown =
                new ArrayList<>(frames.stream().filter(SceneTraces::isScenes).toList());
        if (shown.isEmpty()) {
            return frames;
        }
        int innermost = frames.indexOf(shown.get(0));
        if (innermost > 0) {
            shown.add(0, frames.get(innermost - 1));
        }
        return shown;
    }

    private static boolean isScenes(StackTraceElement frame) {
        String name = frame.getClassName();
        // Generated bindings are compiled with no file name.
        return frame.getFileName() != null
                && OTHERS_PACKAGES.stream().noneMatch(name::startsWith)
                && !(name.startsWith("easel.") && isLibrary(name));
    }

    /** Tests and tools have scenes in packages under {@code easel} too, so this goes by where a class came from. */
    private static boolean isLibrary(String className) {
        try {
            Class<?> type = Class.forName(className, false, SceneTraces.class.getClassLoader());
            return Stream.of(SceneRunner.class, Reloader.class, GlslangValidator.class, SceneTraces.class)
                    .anyMatch(library -> library.getProtectionDomain().equals(type.getProtectionDomain()));
        } catch (ClassNotFoundException e) {
            return false;
        }
    }

    /** {@link StackTraceElement#toString} would put a class loader or a module in front. */
    private static String line(StackTraceElement frame) {
        return frame.getClassName() + "." + frame.getMethodName() + "(" + frame.getFileName()
                + (frame.getLineNumber() > 0 ? ":" + frame.getLineNumber() : "") + ")";
    }
}
