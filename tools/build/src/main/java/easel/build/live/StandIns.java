package easel.build.live;

import easel.gl.ShaderCode;
import easel.shaders.source.ShaderNames;
import easel.shaders.source.SourceFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Writes the magenta shaders that take the place of files which have never compiled. */
final class StandIns {
    private static final Pattern PAIRING = Pattern.compile("(?im)^[ \t]*//[ \t]*(vertex|variant)[ \t]*:.*");
    private static final Pattern DECLARATION = Pattern.compile("(?m)^#(include|define)\\b.*"
            + "|^(layout\\s*\\([^)]*\\)\\s*)?(uniform|struct|const)\\b[^;{]*(\\{[^}]*}[^;]*)?;");
    private static final Pattern INPUT = Pattern.compile("(?m)^\\s*(layout\\s*\\([^)]*\\)\\s*)?in\\s");

    private static final String FRAGMENT = "out vec4 easelColor;\nvoid main() { easelColor = vec4(1, 0, 1, 1); }";
    /** Nothing says how the vertices were to be placed, so they are drawn where they are. */
    private static final String MESH =
            "layout(location = 0) in vec4 easelPosition;\nvoid main() { gl_Position = easelPosition; }";

    private static final String FULL_SCREEN =
            "void main() { gl_Position = vec4(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1, 0, 1); }";

    private StandIns() {}

    /**
     * A stand-in for each file, with its pairs and variants.
     *
     * @param declaring whether to keep the file's uniforms and blocks too, for a scene that uses their bindings
     */
    static Map<Path, String> of(Collection<Path> files, boolean declaring) throws IOException {
        Map<Path, String> standIns = new HashMap<>();
        for (Path file : files) {
            String text =
                    SourceFile.read(file.toString(), Files.newInputStream(file)).text();
            standIns.put(
                    file,
                    String.join(
                            "\n",
                            "#version 300 es",
                            all(PAIRING, text),
                            "precision highp float; precision highp int;",
                            "uniform float " + ShaderCode.STAND_IN + ";",
                            declaring ? all(DECLARATION, text) : "",
                            isFragment(file) ? FRAGMENT : INPUT.matcher(text).find() ? MESH : FULL_SCREEN));
        }
        return standIns;
    }

    static boolean isFragment(Path file) {
        return ShaderNames.isFragment(file.toString());
    }

    private static String all(Pattern pattern, String text) {
        return pattern.matcher(text).results().map(MatchResult::group).collect(Collectors.joining("\n"));
    }
}
