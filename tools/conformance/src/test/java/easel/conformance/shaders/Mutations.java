package easel.conformance.shaders;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Changes a token or two of a shader, as a slip of the hand would. */
final class Mutations {
    private static final Pattern TOKEN =
            Pattern.compile("[ \t]*(void main\\(\\) \\{|\\d[\\w.]*|\\w+|[-+<>=!&|^*/]{2}|.|\n)");

    /** A token is mostly replaced by another of its family, so that the result still parses. */
    private static final List<String> FAMILIES = List.of(
            "float vec2 vec3 vec4 int ivec2 uint uvec3 bool bvec2 mat2 mat3 mat2x3 mat4x4 void sampler2D samplerCube S",
            "const in out inout uniform flat smooth centroid invariant highp mediump lowp",
            "+ - * / % << >> & | ^ && || ^^ < >= == != = += *= %= <<= , ? : ++ -- ! ~",
            "0 1 2 4 -1 1u 0u 0.0 1.0 2. 1e9 true false",
            "break continue return discard if else while do for switch case default struct precision",
            "sin abs min mix length dot not any inverse transpose floatBitsToInt texture textureLod texelFetch dFdx modf",
            "a b c f i s x xy rgb main gl_Position gl_FragCoord gl_FragDepth gl_VertexID",
            "( ) [ ] { } ; . [] [2] () ;; # \n");

    private Mutations() {}

    static Case mutate(Dice dice, Case original) {
        return original.fragment() == null || (original.vertex() != null && dice.oneIn(2))
                ? new Case(mutate(dice, original.vertex()), original.fragment())
                : new Case(original.vertex(), mutate(dice, original.fragment()));
    }

    private static String mutate(Dice dice, String source) {
        // Without its version line, a shader is GLSL ES 1.00 to a browser.
        int kept = source.indexOf(
                        '\n',
                        source.indexOf(source.contains(Case.FRAGMENT_HEAD) && !dice.oneIn(20) ? "float;" : "version"))
                + 1;
        List<String> tokens = new ArrayList<>(TOKEN.matcher(source.substring(kept))
                .results()
                .map(MatchResult::group)
                .toList());
        for (int edits = dice.oneIn(4) ? 2 : 1; edits > 0 && tokens.size() > 2; edits--) {
            int at = dice.below(tokens.size() - 1);
            String token = tokens.get(at).strip();
            switch (dice.below(10)) {
                case 0 -> tokens.remove(at);
                case 1 -> tokens.add(at + 1, " " + tokens.remove(at));
                case 2 -> tokens.add(at, " " + dice.word(dice.pick(FAMILIES)) + " ");
                case 3 -> tokens.set(at, " " + dice.pick(tokens) + " ");
                case 4 ->
                    tokens.set(
                            at,
                            " "
                                    + dice.word("(%s) (1,%s) (true?%s:%s) %s[0] %s.x +%s %s[2] %s()")
                                            .replace("%s", token)
                                    + " ");
                case 5 -> moveStatement(dice, tokens, at);
                default -> tokens.set(at, " " + dice.word(familyOf(token, tokens)) + " ");
            }
        }
        return source.substring(0, kept) + String.join("", tokens);
    }

    private static void moveStatement(Dice dice, List<String> tokens, int from) {
        int start = boundaryAfter(tokens, from);
        List<String> statement = tokens.subList(start, boundaryAfter(tokens, start));
        List<String> copy = List.copyOf(statement);
        if (dice.oneIn(2)) {
            statement.clear();
        }
        tokens.addAll(boundaryAfter(tokens, dice.below(tokens.size())), copy);
    }

    private static int boundaryAfter(List<String> tokens, int index) {
        int end = index;
        while (end < tokens.size() && !tokens.get(end).strip().matches("[;{}]")) {
            end++;
        }
        return Math.min(end + 1, tokens.size());
    }

    /** For a name of the shader's own, its other names. */
    private static String familyOf(String token, List<String> tokens) {
        return FAMILIES.stream()
                .filter(family -> List.of(family.split(" ")).contains(token))
                .findFirst()
                .orElseGet(() -> String.join(
                                " ",
                                tokens.stream()
                                        .map(String::strip)
                                        .filter(word -> word.matches("[a-zA-Z]\\w*|;"))
                                        .toList())
                        + " a");
    }
}
