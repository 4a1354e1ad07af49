package easel.gl.checked;

import easel.gl.ElementName;
import easel.gl.Gl;
import easel.gl.GlslType;
import easel.gl.ShaderCode;
import easel.gl.Variable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the vertex inputs or fragment outputs of a shader that no build has seen: one made from a string in a browser.
 * It reads plain declarations only, and gives up wherever the preprocessor could fool it.
 */
final class SourceScanner {
    private SourceScanner() {}

    /** A stage with its inputs or outputs but no uniforms, or null if they cannot be known for sure. */
    static @Nullable ShaderCode scan(String name, int stage, String source) {
        List<Variable> found = new ArrayList<>();
        List<String> statement = new ArrayList<>();
        String keyword = stage == Gl.VERTEX_SHADER ? "in" : "out";
        int nesting = 0;
        List<String> tokens = tokens(source);
        for (String token : tokens) {
            if (token.equals("#if")
                    || token.equals("#ifdef")
                    || token.equals("#ifndef")
                    || token.equals("#define")
                    || token.equals("\\")) {
                return null;
            }
            nesting += token.equals("{") ? 1 : token.equals("}") ? -1 : 0;
            if (nesting > 0 || token.equals("}")) {
                statement.clear();
            } else if (!token.equals(";")) {
                statement.add(token);
            } else {
                if (!readDeclaration(statement, keyword, found)) {
                    return null;
                }
                statement.clear();
            }
        }
        List<Variable> none = new ArrayList<>();
        boolean isVertex = stage == Gl.VERTEX_SHADER;
        // The browser itself says which inputs are used.
        List<String> used = new ArrayList<>();
        for (Variable output : isVertex ? none : found) {
            if (tokens.indexOf(output.name()) != tokens.lastIndexOf(output.name())) {
                used.add(output.name());
            }
        }
        return new ShaderCode(
                name,
                stage,
                source,
                none,
                new ArrayList<>(),
                isVertex ? found : none,
                isVertex ? none : found,
                used,
                new ArrayList<>());
    }

    /** Whether a source starts by asking for GLSL ES 3.00. */
    static boolean isVersion300(String source) {
        List<String> tokens = tokens(source);
        return tokens.indexOf("#version") == 0 && tokens.indexOf("300") == 1;
    }

    /** Whether a word stands in the source outside comments. */
    static boolean mentions(String source, String word) {
        return tokens(source).contains(word);
    }

    /** The words, numbers and single marks of a text, without comments. A directive's name keeps its #. */
    static List<String> tokens(String source) {
        List<String> tokens = new ArrayList<>();
        int at = 0;
        while (at < source.length()) {
            int end = at + 1;
            if (source.startsWith("//", at)) {
                end = after(source, "\n", at);
            } else if (source.startsWith("/*", at)) {
                end = after(source, "*/", at + 2);
            } else if (source.charAt(at) > ' ') {
                while (isWordPart(source.charAt(at)) && end < source.length() && isWordPart(source.charAt(end))) {
                    end++;
                }
                boolean directive =
                        !tokens.isEmpty() && tokens.get(tokens.size() - 1).equals("#");
                tokens.add((directive ? tokens.remove(tokens.size() - 1) : "") + source.substring(at, end));
            }
            at = end;
        }
        return tokens;
    }

    /** Reads {@code [layout(location = N)] in|out [precision] type name}; false if it is anything fancier. */
    private static boolean readDeclaration(List<String> statement, String keyword, List<Variable> found) {
        int at = statement.indexOf(keyword);
        if (at < 0 || statement.lastIndexOf(")") > at) {
            return true;
        }
        int last = statement.size() - 1;
        GlslType type = last - at < 2 || last - at > 3 ? null : GlslType.named(statement.get(last - 1));
        int layout = statement.indexOf("location");
        int location = layout < 0 || layout > at ? -1 : ElementName.decimal(statement.get(layout + 2));
        if (type == null || location < -1) {
            return false;
        }
        found.add(new Variable(statement.get(last), type, 0, keyword.equals("out") ? Math.max(0, location) : location));
        return true;
    }

    /** Whether a text has only letters, digits and underscores. */
    static boolean isWord(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (!isWordPart(text.charAt(i))) {
                return false;
            }
        }
        return true;
    }

    private static int after(String source, String closing, int from) {
        int at = source.indexOf(closing, from);
        return at < 0 ? source.length() : at + closing.length();
    }

    private static boolean isWordPart(char c) {
        return c == '_' || (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
    }
}
