package easel.shaders.language;

import java.util.regex.Pattern;

/**
 * The names that a desktop driver gets in place of a shader's own. Each has a prefix that no GLSL uses, so that none can
 * be a word that a desktop driver reserves or defines, such as {@code packed}, {@code precise} or {@code noise2}.
 */
public final class DesktopNames {
    /** GLSL ES allows 1,024 characters, so a longer name than this has no room for a prefix. It needs none either. */
    private static final int LONGEST_PREFIXED = 1000;

    private static final Pattern NAME = Pattern.compile("\\b[A-Za-z_]\\w*");
    private static final Pattern PREFIX = Pattern.compile("\\b_(?:u|s\\d*)(?=[A-Za-z_])");

    private DesktopNames() {}

    /** What the driver calls a uniform, block, input or output, such as {@code lights[2].color}. */
    public static String toDriver(String path) {
        return path.startsWith("gl_") ? path : NAME.matcher(path).replaceAll(name -> of(name.group()));
    }

    /** A name or a message from the driver, in the shader's own spelling. */
    public static String fromDriver(String text) {
        return PREFIX.matcher(text).replaceAll("");
    }

    /** For a variable, member, block or function. */
    static String of(String name) {
        return prefixed("_u", name);
    }

    /** A global struct has the same name in both stages, which is how they match. No variable can hide it. */
    static String ofGlobalStruct(String name) {
        return prefixed("_s", name);
    }

    /** Any other struct has a number too, so that it hides no other struct. */
    static String ofStruct(String name, int number) {
        return prefixed("_s" + number, name);
    }

    private static String prefixed(String prefix, String name) {
        return name.length() > LONGEST_PREFIXED ? name : prefix + name;
    }
}
