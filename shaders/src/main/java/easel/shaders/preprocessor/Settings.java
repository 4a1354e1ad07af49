package easel.shaders.preprocessor;

import easel.shaders.preprocessor.Token.Kind;
import easel.shaders.source.Diagnostics;
import easel.shaders.source.Location;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Validates the directives that only set something: {@code #version}, {@code #extension} and {@code #pragma}. */
final class Settings {
    static final String VERSION = "#version 300 es";
    static final String ALL_INVARIANT = "STDGL invariant ( all )";

    private static final Set<String> BEHAVIORS = Set.of("require", "enable", "warn", "disable");

    private Settings() {}

    static void version(Location at, List<Token> words, Diagnostics diagnostics) {
        if (words.size() != 2
                || words.get(0).kind() != Kind.INTEGER
                || words.get(0).intValue() != 300
                || !words.get(1).is("es")) {
            diagnostics.error(at, "WebGL2 cannot run '#version " + spelled(words) + "'. Write " + VERSION);
        }
    }

    static void extension(Location at, List<Token> words, boolean afterCode, Diagnostics diagnostics) {
        if (words.size() != 3
                || words.get(0).kind() != Kind.WORD
                || !words.get(1).is(":")
                || !BEHAVIORS.contains(words.get(2).text())) {
            diagnostics.error(at, "write #extension NAME : enable (or require, warn or disable)");
            return;
        }
        Token name = words.get(0);
        Token behavior = words.get(2);
        if (afterCode) {
            diagnostics.error(at, "#extension must come before all code, precision statements included");
        } else if (name.is("all") && (behavior.is("require") || behavior.is("enable"))) {
            diagnostics.error(at, "'all' extensions can only be given warn or disable");
        } else if (behavior.is("require")) {
            diagnostics.error(at, "WebGL2 has no extension " + name + " for GLSL ES 3.00. Remove this line");
        } else if (behavior.is("enable")) {
            diagnostics.warning(at, "WebGL2 has no extension " + name + " for GLSL ES 3.00, so this line does nothing");
        }
    }

    /** Browsers ignore every pragma that they do not know, and every malformed one. */
    static void pragma(Location at, List<Token> words, boolean fragment, Diagnostics diagnostics) {
        String pragma = spelled(words);
        if (fragment && pragma.equals(ALL_INVARIANT)) {
            diagnostics.error(at, "only a vertex shader can make all its outputs invariant");
        } else if (pragma.matches("(optimize|debug)( \\( (?!on |off )[A-Za-z_]\\w* \\))?")) {
            diagnostics.error(at, "write #pragma " + words.get(0).text() + "(on), or (off)");
        }
    }

    static String spelled(List<Token> words) {
        return words.stream().map(Token::text).collect(Collectors.joining(" "));
    }
}
