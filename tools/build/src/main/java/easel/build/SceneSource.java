package easel.build;

import easel.shaders.source.SourceFile;
import easel.shadertoy.ShadertoyScene;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A Java file that declares a scene. It is told by its text and not by javac, so that a scene is found at once, and
 * even while it does not compile. Or else a fragment shader that is written for Shadertoy, and is a scene by itself.
 *
 * @param file the file, by its real path
 * @param javaPackage the package that it declares; empty for none
 * @param summary the first sentence of the class's Javadoc; empty for none
 */
public record SceneSource(Path file, String javaPackage, String summary) {
    private static final String SUFFIX = ".java";
    private static final int LONGEST_SUMMARY = 400;
    static final int LONGEST_DESCRIPTION = 4000;
    // Everyone's commands read everyone's files, so no text may take these patterns more than linear time.
    private static final Pattern JAVADOC = Pattern.compile("(?s)/\\*\\*(.*?)(\\*/|(?<=\\.)\\s|\\z)");
    private static final Pattern WORD_START =
            Pattern.compile("(?<=\\p{Ll})(?=\\p{Lu})|(?<=[\\p{Lu}\\d])(?=\\p{Lu}\\p{Ll})");

    /** The scene that a file declares, or null if it declares none. */
    public static @Nullable SceneSource read(Path file) throws IOException {
        return isJava(file) ? declaredIn(file, text(file)) : LoneShader.read(file);
    }

    /** The same for a Java file that has been read. */
    static @Nullable SceneSource declaredIn(Path file, String text) throws IOException {
        if (!text.contains("extends") && !text.contains("implements")) {
            return null;
        }
        JavaText java = new JavaText(file, text);
        return java.declaresScene() ? new SceneSource(file.toRealPath(), java.javaPackage(), summary(text)) : null;
    }

    private static String summary(String text) {
        Matcher javadoc = JAVADOC.matcher(text);
        if (!javadoc.find()) {
            return "";
        }
        return plain(text, javadoc.start(1), Math.min(javadoc.end(1), javadoc.start(1) + LONGEST_SUMMARY));
    }

    /** The class's whole Javadoc as plain text, as far as a page has room for it; empty for none. */
    public String description() throws IOException {
        if (isShader()) {
            return LoneShader.description(file);
        }
        String text = text(file);
        int start = text.indexOf("/**") + 3;
        int end = text.indexOf("*/", start);
        return start < 3 || end < 0
                ? ""
                : plain(text, start, Math.min(end, start + LONGEST_DESCRIPTION)).replace(" <p>", " ");
    }

    private static String plain(String text, int start, int end) {
        return text.substring(start, end)
                .replaceAll("\\{@\\w+\\s+#?([^}]*)}", "$1")
                .replaceAll("\\n\\s*\\*", " ")
                .replaceAll("[\\s\\p{Cc}]+", " ")
                .strip();
    }

    /** Whether it is a shader by itself, with no Java. */
    public boolean isShader() {
        return LoneShader.isFragment(file);
    }

    static boolean isJava(Path file) {
        return file.toString().endsWith(SUFFIX);
    }

    /** A source file's text, with or without a byte-order mark, and whatever its line ends. */
    public static String text(Path file) throws IOException {
        refuseIfTooLong(file);
        try (InputStream bytes = Files.newInputStream(file)) {
            String text = SourceFile.read(file.toString(), bytes).text();
            if (text.indexOf('\0') >= 0) {
                throw new BuildException(file + " is not text in UTF-8, or in UTF-16 with a byte-order mark.\n"
                        + "Try: save the file again as plain text, with UTF-8 as its encoding.");
            }
            return text;
        }
    }

    static void refuseIfTooLong(Path file) throws IOException {
        if (Files.size(file) > SourceFile.MOST_BYTES) {
            throw new BuildException(file + " is longer than the 1 MB that a source file may be.\n"
                    + "Try: keep data in a file beside the scene, and load it as an asset.");
        }
    }

    static String simpleName(Path javaFile) {
        String name = javaFile.getFileName().toString();
        return name.substring(0, name.lastIndexOf('.'));
    }

    /** The class's name in kebab case: {@code HdrBloom} and {@code HDRBloom} are both {@code hdr-bloom}. */
    public String name() {
        String name = WORD_START.matcher(simpleName(file)).replaceAll("-").toLowerCase(Locale.ROOT);
        // A shader's file may be called anything.
        return isShader() ? FileTree.composed(name).replaceAll("[^\\p{L}\\p{N}]+", "-") : name;
    }

    /** The class's name with its package. */
    public String className() {
        if (isShader()) {
            return ShadertoyScene.class.getName();
        }
        return javaPackage.isEmpty() ? simpleName(file) : javaPackage + "." + simpleName(file);
    }

    /** The folder that holds the scene's Java, shaders and own assets. */
    public Path folder() {
        return Objects.requireNonNull(file.getParent());
    }
}
