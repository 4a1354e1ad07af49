package easel.debug.show;

import easel.gl.GlslType;
import easel.gl.Scalar;
import easel.shaders.preprocessor.Token;
import easel.shaders.run.RunnableShader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Rewrites a program so that it writes the bits of a watched value to one RGBA32UI attachment. All of the old code still
 * runs, so that positions, depths and {@code discard} are as before.
 */
final class WatchingSource {
    /** An ivec2: which of the watches to write, and which column if it is a matrix. */
    static final String WANTED = "easel_wanted";

    private static final String HEAD = """
            #version 300 es
            uniform highp ivec2 easel_wanted;
            highp uvec4 easel_bits = uvec4(0u);
            bool easel_ran = false;
            """;

    private final List<String> tokens = new ArrayList<>();
    private final Map<Integer, String> before = new HashMap<>();
    private final Map<Integer, String> after = new HashMap<>();
    private final Set<GlslType> types = new LinkedHashSet<>();
    private final StringBuilder ending = new StringBuilder();

    private WatchingSource(RunnableShader shader, List<Watch> watches) {
        for (int i = 0; shader.source().token(i).kind() != Token.Kind.FILE_END; i++) {
            String text = shader.source().token(i).text();
            tokens.add(text.equals("main") ? "easel_main" : text);
        }
        List<Map.Entry<Site, Integer>> sites = new ArrayList<>();
        for (int id = 0; id < watches.size(); id++) {
            Watch watch = watches.get(id);
            for (Site site : watch.inVertexShader() == shader.isVertex() ? watch.sites() : List.<Site>of()) {
                sites.add(Map.entry(site, id));
            }
        }
        // The inner ones go first, so that the outer ones are put around them.
        sites.sort(Comparator.comparingInt(
                site -> site.getKey().last() - site.getKey().first()));
        sites.forEach(site -> keep(site.getKey(), site.getValue()));
    }

    /** {@code shrink} says how many times smaller than the scene's target the picture is. */
    static String vertex(RunnableShader shader, List<Watch> watches, int shrink) {
        WatchingSource source = new WatchingSource(shader, watches);
        if (shrink > 1 && shader.mentions("gl_PointSize")) {
            source.ending.append("gl_PointSize = max(1.0, gl_PointSize / " + shrink + ".0);\n");
        }
        if (passesValues(watches)) {
            source.ending.append("""
                    easel_floats = uintBitsToFloat(easel_bits);
                    easel_integers = easel_bits;
                    easel_share = float(easel_ran);
                    """);
        }
        return source.text(varyings(watches, "out"));
    }

    static String fragment(RunnableShader shader, List<Watch> watches, int shrink) {
        WatchingSource source = new WatchingSource(shader, watches);
        source.turnOutputsIntoGlobals();
        if (shrink > 1) {
            source.measureInFullPixels(shrink);
        }
        for (int id = 0; id < watches.size(); id++) {
            if (watches.get(id).inVertexShader()) {
                boolean floats = watches.get(id).type().scalar() == Scalar.FLOAT;
                // Between a vertex for which the line ran and one for which it did not, there is no value.
                source.ending.append(
                        "if (easel_wanted.x == " + id + ") { easel_ran = easel_share > 0.999; easel_bits = "
                                + (floats ? "floatBitsToUint(easel_floats)" : "easel_integers") + "; }\n");
            }
        }
        int otherwise = watches.isEmpty() ? ValuePicture.NOT_DRAWN : ValuePicture.NOT_RUN;
        source.ending.append("easel_output = easel_ran ? easel_bits : uvec4(" + otherwise + "u);\n");
        return source.text(varyings(watches, "in") + "layout(location = 0) out highp uvec4 easel_output;\n");
    }

    private static boolean passesValues(List<Watch> watches) {
        return watches.stream().anyMatch(Watch::inVertexShader);
    }

    private static String varyings(List<Watch> watches, String way) {
        return passesValues(watches)
                ? way + " highp vec4 easel_floats;\nflat " + way + " highp uvec4 easel_integers;\n" + way
                        + " highp float easel_share;\n"
                : "";
    }

    private void keep(Site site, int id) {
        types.add(site.type());
        String call = "easel_keep(" + id + ", ";
        String read = call + site.name() + ")";
        switch (site.form()) {
            case RESULT -> surround(site.first(), site.last(), call + "(", "))");
            case AFTER_EXPRESSION -> surround(site.first(), site.last(), "(", ", " + read + ")");
            case AFTER_STATEMENT -> surround(site.first(), site.last(), "{", read + "; }");
            case AFTER_DECLARATION -> surround(site.first(), site.last(), "", read + ";");
            case AT_END -> ending.append(read).append(";\n");
        }
    }

    private void surround(int first, int last, String opening, String closing) {
        before.put(first, opening + before.getOrDefault(first, ""));
        after.put(last, after.getOrDefault(last, "") + closing);
    }

    private void turnOutputsIntoGlobals() {
        int depth = 0;
        int start = 0;
        for (int i = 0; i < tokens.size(); i++) {
            String token = tokens.get(i);
            depth += token.equals("(") || token.equals("{") ? 1 : token.equals(")") || token.equals("}") ? -1 : 0;
            if (depth == 0 && token.equals("out")) {
                // Only a layout and other qualifiers can stand before it.
                Collections.fill(tokens.subList(start, i + 1), "");
            } else if (depth == 0 && (token.equals(";") || token.equals("}"))) {
                start = i + 1;
            }
        }
    }

    /** Gives the shader the coordinates and the derivatives that it has in the scene's own target. */
    private void measureInFullPixels(int shrink) {
        for (int i = 0; i < tokens.size(); i++) {
            String token = tokens.get(i);
            if (token.equals("gl_FragCoord")) {
                tokens.set(i, "(gl_FragCoord * vec4(vec2(" + shrink + "), 1, 1))");
            } else if (List.of("dFdx", "dFdy", "fwidth").contains(token)
                    && tokens.get(i + 1).equals("(")) {
                int end = i + 1;
                for (int depth = 1; depth > 0; ) {
                    String next = tokens.get(++end);
                    depth += next.equals("(") ? 1 : next.equals(")") ? -1 : 0;
                }
                tokens.set(i, "(" + token);
                after.put(end, " / " + shrink + ".0)" + after.getOrDefault(end, ""));
            }
        }
    }

    private String text(String declarations) {
        StringBuilder text = new StringBuilder(HEAD).append(declarations);
        types.forEach(type -> text.append(keeper(type)));
        for (int i = 0; i < tokens.size(); i++) {
            String token = tokens.get(i);
            text.append(before.getOrDefault(i, "")).append(token).append(after.getOrDefault(i, ""));
            text.append(token.equals(";") ? '\n' : ' ');
        }
        return text + "\nvoid main() {\neasel_main();\n" + ending + "}\n";
    }

    /** The function that notes a value of some type if it is the wanted one, and passes it on. */
    private static String keeper(GlslType type) {
        String declared = (type.scalar() == Scalar.BOOL ? "" : "highp ") + type;
        String column = type.columns() > 1 ? "value[min(easel_wanted.y, " + (type.columns() - 1) + ")]" : "value";
        String four = column + ", 0".repeat(4 - type.rows());
        String bits = type.scalar() == Scalar.FLOAT ? "floatBitsToUint(vec4(" + four + "))" : "uvec4(" + four + ")";
        return declared + " easel_keep(highp int id, " + declared + " value) {\n"
                + "if (id == easel_wanted.x) { easel_bits = " + bits + "; easel_ran = true; }\nreturn value;\n}\n";
    }
}
