package easel.shaders;

import easel.shaders.shadertoy.Shadertoy;
import easel.shaders.source.Diagnostics;
import easel.shaders.source.Fatal;
import easel.shaders.source.Location;
import easel.shaders.source.ShaderNames;
import easel.shaders.source.SourceFile;
import easel.shadertoy.ShadertoyScene;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a fragment shader's {@code // vertex:} and {@code // variant:} lines declare.
 *
 * @param variants each one's defines, in order; the first has none
 */
record Pairing(List<SourceFile> vertices, List<List<String>> variants) {
    private static final Pattern LINE = Pattern.compile(
            "^[ \t]*+//[ \t]*+(vertex|variant)[ \t]*+:(.*)$", Pattern.MULTILINE | Pattern.CASE_INSENSITIVE);
    private static final Pattern VERTEX =
            Pattern.compile("\"?([^\"]*" + ShaderNames.VERTEX_ENDING + ")\"?(\\s.*)?", Pattern.CASE_INSENSITIVE);
    private static final Pattern DEFINE = Pattern.compile("[A-Za-z_]\\w*(=[\\w.+-]+)?");

    static Pairing of(SourceFile fragment, ShaderLookup files, Diagnostics diagnostics) {
        if (Shadertoy.isWrittenFor(fragment)) {
            return new Pairing(List.of(files.inLibrary(fragment, ShadertoyScene.VERTEX)), List.of(List.of()));
        }
        Set<SourceFile> vertices = new LinkedHashSet<>();
        Set<List<String>> variants = new LinkedHashSet<>(List.of(List.of()));
        boolean namesVertices = false;
        Matcher line = LINE.matcher(fragment.text());
        while (line.find()) {
            Location at = new Location(fragment, line.start());
            String rest = line.group(2).replaceFirst("//.*", "").strip();
            Matcher vertex = VERTEX.matcher(rest);
            if (line.group(1).equalsIgnoreCase("variant")) {
                List<String> defines = Pattern.compile("[\\s,]+")
                        .splitAsStream(rest)
                        .filter(define -> !define.isEmpty())
                        .distinct()
                        .sorted()
                        .toList();
                if (defines.stream().allMatch(DEFINE.asMatchPredicate())) {
                    variants.add(defines);
                } else {
                    diagnostics.warning(at, "this line declares no variant. Write defines such as SHADOWS LIGHTS=4");
                }
            } else if (vertex.matches()) {
                namesVertices = true;
                try {
                    vertices.add(files.find(at, vertex.group(1), true));
                } catch (Fatal missing) {
                    missing.reportTo(diagnostics);
                }
            } else if (rest.matches("\\S+")) {
                diagnostics.warning(
                        at, "this line declares no pair, since it names no file that ends in .vert, .vs or .vsh");
            }
        }
        if (!namesVertices) {
            files.vertexBeside(fragment).ifPresent(vertices::add);
        }
        return new Pairing(List.copyOf(vertices), List.copyOf(variants));
    }
}
