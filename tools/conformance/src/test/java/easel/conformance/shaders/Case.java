package easel.conformance.shaders;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** A vertex shader, a fragment shader, or a pair. A stage that is absent is null. */
record Case(String vertex, String fragment) {
    static final String VERTEX_HEAD = "#version 300 es\n";
    static final String FRAGMENT_HEAD = "#version 300 es\nprecision highp float;\n";

    static Case alone(boolean vertex, String code) {
        return vertex ? new Case(VERTEX_HEAD + code, null) : new Case(null, FRAGMENT_HEAD + code);
    }

    /**
     * Reads a list with one case to a line. A line starts with v or f for one stage, V or F for one without the usual
     * head, or p for a pair, whose stages ~~ separates. $ is a line break, and what follows @ is the body of main.
     */
    static List<Case> load(String resource) {
        try (InputStream in = Case.class.getResourceAsStream(resource)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .filter(line -> !line.startsWith("--"))
                    .map(Case::parse)
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Case parse(String line) {
        String[] stages = line.substring(2).split(" ~~ ");
        return switch (line.charAt(0)) {
            case 'p' -> new Case(VERTEX_HEAD + expand(stages[0]), FRAGMENT_HEAD + expand(stages[1]));
            case 'V' -> new Case(expand(stages[0]), null);
            case 'F' -> new Case(null, expand(stages[0]));
            default -> alone(line.charAt(0) == 'v', expand(stages[0]));
        };
    }

    private static String expand(String code) {
        return (code.contains("@") ? code.replace("@", "void main() {") + "}\n" : code).replace('$', '\n');
    }

    @Override
    public String toString() {
        return (vertex == null ? "" : "-- vertex\n" + vertex) + (fragment == null ? "" : "-- fragment\n" + fragment);
    }
}
