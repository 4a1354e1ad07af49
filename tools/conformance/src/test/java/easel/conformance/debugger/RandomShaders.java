package easel.conformance.debugger;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;

/**
 * Writes valid fragment shaders whose paths differ from pixel to pixel, and whose every result is defined. Numbers stay
 * small, and branches go by integers, so that rounding cannot send the driver another way.
 */
final class RandomShaders {
    private static final Pattern HOLE = Pattern.compile("<(\\w+)>");

    /** The ways to fill each kind of hole. The first few, up to the blank, have no holes that lead further. */
    private static final Map<String, String> FORMS = Map.of(
            "float",
                    "a|b|uv.x|0.75|v.y|part.weight|row[<index>]|m[1].x|total||(<float> + <float>)|(<float> * 0.5 - <float>)|-(<float>)"
                            + "|(<bool> ? <float> : <float>)|dot(<vec3>, vec3(0.3))|float(<int> & 3)|(<vec3>)[<index>]|mix(<float>, <float>, 0.25)"
                            + "|min(<float>, <float>)|weigh(Part(<vec3>, <float>, int[](<int>, 2)))",
            "vec3",
                    "v|part.place|parts[1].place|vec3(uv, 0.5)|m[2]||vec3(<float>, <float>, 0.2)|(<vec3>).zxy|(m * <vec3>)"
                            + "|(<vec3> * m)|(<vec3> * clamp(<float>, -1.0, 1.0))|(<bool> ? <vec3> : <vec3>)|parts[<int> & 1].place",
            "int",
                    "i|j|3|part.counts[1]|int(gl_FragCoord.x)|int(gl_FragCoord.y)||(<int> + <int>)|(<int> * 5 ^ <int>)|((<int> & 255) / 3)"
                            + "|(<int> >> 1)|int(<bool>)|int(uint(<int>) % 7u)",
            "index", "0|2|(i & 1)||((<int> & 255) % 3)",
            "bool",
                    "(i % 2 == 0)|(j > 9)||(<int> < <int>)|((<int> & 2) == 0)|(<bool> && <bool>)|(<bool> ^^ <bool>)|!<bool>",
            "simple",
                    "a = sin(<float>);|b *= cos(<float>);|v.zx = sin(<vec3>).xy;|v[<index>] -= 0.1 * sin(<float>);|i = <int> & 63;"
                            + "|j++;|row[<index>] = sin(<float>);|part.place.y += 0.1 * sin(<float>);|parts[<int> & 1] = part;|m[<index>] = 0.4 * sin(<vec3>);"
                            + "|swap(a, b);|split(sin(<vec3>), row[<index>], v.yz);|part = parts[<int> & 1];|part.counts[<int> & 1] = <int> & 15;"
                            + "|if (<bool> && count()) j += 2;|row = float[](b, a, v.x);|b = search(<int> & 7);|if (parts[0].counts == part.counts) j++;|",
            "statement",
                    "<simple>||<simple> <simple>|if (<bool>) { <statement> } else { <statement> }|{ float a = sin(<float>); <statement> b += 0.1 * a; }"
                            + "|for (int k = 0; k < 1 + (int(gl_FragCoord.x) & 3); k++) { <inLoop> <statement> }"
                            + "|{ int k = <int> & 3; while (k-- > 0) { <statement> <inLoop> } }|{ int k = 0; do { <inLoop> <simple> } while (++k < 3); }"
                            + "|switch (<int> & 3) { case 0: <simple> case 1: <statement> break; default: <simple> if (<bool>) break; <simple> case 2: <simple> }"
                            + "|if (<bool> && <bool>) { color = vec4(v, a); return; }",
            "inLoop",
                    "<simple>|if (<bool>) break;|if (<bool>) continue;|switch (k) { case 1: continue; default: <simple> }|");

    private static final String HEAD = """
            struct Part { vec3 place; float weight; int counts[2]; };
            float total = 0.25;
            bool count() { total += 0.125; return total < 0.6; }
            void swap(inout float x, inout float y) { float kept = x; x = y; y = kept; }
            void split(vec3 whole, out float first, out vec2 rest) { first = whole.x; whole *= 0.5; rest = whole.yz; }
            float weigh(Part part) { return part.weight * 0.5 + part.place[part.counts[0] & 1]; }
            float search(int wanted) { for (int k = 0; k < 5; k++) { if (k == wanted) return 0.1 * float(k); } return -0.5; }
            void main() {
                float a = uv.x, b = uv.y, row[3] = float[](0.1, a, b);
                int i = int(gl_FragCoord.x), j = int(gl_FragCoord.y);
                vec3 v = vec3(uv.yx, 0.3);
                mat3 m = mat3(0.5);
                Part part = Part(v, b, int[](i, j)), parts[2];
            """;

    private static final String TAIL = """
                color = vec4(v + part.place + m[1], a + b + row[0] + row[1] + row[2] + total) + float(i + j) / 64.0;
            }""";

    private final Random random;

    RandomShaders(long seed) {
        random = new Random(seed);
    }

    String next() {
        StringBuilder source = new StringBuilder(HEAD);
        for (int i = 0; i < 6; i++) {
            source.append(fill("statement", 4)).append('\n');
        }
        return source + TAIL;
    }

    private String fill(String kind, int depth) {
        List<String> forms = List.of(FORMS.get(kind).split("\\|", -1));
        int blank = forms.indexOf("");
        int first = depth > 2 && blank < forms.size() - 1 ? blank : 0;
        String form = "";
        while (form.isEmpty()) {
            form = forms.get(depth <= 0 ? random.nextInt(blank) : first + random.nextInt(forms.size() - first));
        }
        return HOLE.matcher(form).replaceAll(hole -> fill(hole.group(1), depth - 1));
    }
}
