package easel.shaders.source;

import easel.gl.Gl;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Which file names are those of shaders. Tutorials use several extensions, and all of them work alike. */
public final class ShaderNames {
    /** Each goes with the extension at the same place in {@link #FRAGMENT}. */
    private static final List<String> VERTEX = List.of("vert", "vs", "vsh");

    private static final List<String> FRAGMENT = List.of("frag", "fs", "fsh");

    /** A regular expression for a vertex shader's extension, with its dot. */
    public static final String VERTEX_ENDING = "\\.(?:" + String.join("|", VERTEX) + ")";

    /** A regular expression for any shader's extension, with its dot. */
    public static final String ENDING = "(?:" + VERTEX_ENDING + "|\\.(?:" + String.join("|", FRAGMENT) + "))";

    private ShaderNames() {}

    /** What follows the last dot of a name, in lower case. */
    public static String extension(String name) {
        int dot = name.lastIndexOf('.');
        return dot < 0 ? "" : name.substring(dot + 1).toLowerCase(Locale.ROOT);
    }

    /** Whether a file of this name is a vertex shader. */
    public static boolean isVertex(String name) {
        return VERTEX.contains(extension(name));
    }

    /** Whether a file of this name is a fragment shader. */
    public static boolean isFragment(String name) {
        return FRAGMENT.contains(extension(name));
    }

    /** The stage that a file's name gives, or 0. */
    public static int stage(String name) {
        return isVertex(name) ? Gl.VERTEX_SHADER : isFragment(name) ? Gl.FRAGMENT_SHADER : 0;
    }

    /** Whether a file of this name is a vertex or a fragment shader. */
    public static boolean isShader(String name) {
        return isVertex(name) || isFragment(name);
    }

    /** Whether a file of this name is a shader, or has the usual extension of an include. */
    public static boolean isGlsl(String name) {
        return isShader(name) || extension(name).equals("glsl");
    }

    /** The extensions that a fragment shader's partner can have, the matching one first: {@code vs} for {@code a.fs}. */
    public static Stream<String> vertexExtensionsFor(String fragment) {
        String matching = VERTEX.get(FRAGMENT.indexOf(extension(fragment)));
        return Stream.concat(Stream.of(matching), VERTEX.stream()).distinct();
    }
}
