package easel.bench.reload;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A student's engine, with ten classes of 60 lines in each package. Each class holds two later ones, so a scene that uses
 * the first is built from them all. The last one gives a number, and each package has a shader.
 */
record Engine(Path folder, int files) {
    private static final int METHODS = 8;

    void write() throws IOException {
        for (int number = 0; number < files; number++) {
            write(number, "");
        }
    }

    /** The Java that constructs the engine, and gives the number. */
    String use() {
        return files == 0 ? "0" : "new " + name(0) + "(gpu).number()";
    }

    /** Saves the class that is furthest from the scene. With a new method, the classes that use it are compiled too. */
    void save(int value, boolean withNewMethod) throws IOException {
        String saved = "public int number() { return " + value + " + (int) (" + System.nanoTime() + "L * zero); }";
        write(files - 1, saved + (withNewMethod ? " public void added" + value + "() {}" : ""));
    }

    private void write(int number, String ending) throws IOException {
        Path file = folder.resolve(name(number).replace('.', '/') + ".java");
        Files.createDirectories(file.resolveSibling(""));
        StringBuilder code = new StringBuilder("""
                package engine.part%d;
                import easel.*;
                import java.util.*;
                import org.joml.*;
                public final class Class%d {
                    private final List<Vector3f> points = new ArrayList<>();
                    private final Matrix4f matrix = new Matrix4f();
                    private int zero;
                """.formatted(number / 10, number));
        StringBuilder constructor = new StringBuilder();
        int toLast = -1;
        for (int child = 2 * number + 1; child <= 2 * number + 2 && child < files; child++) {
            code.append("private final %s child%d;\n".formatted(name(child), child));
            constructor.append("child%d = new %s(gpu);\n".formatted(child, name(child)));
            toLast = leadsToLast(child) ? child : toLast;
        }
        if (number % 10 == 0) {
            Files.writeString(file.resolveSibling("part" + number + ".frag"), """
                    #version 300 es
                    // vertex: fullscreen.vert
                    precision highp float;
                    #include <noise.glsl>
                    in vec2 uv;
                    out vec4 color;
                    void main() { color = vec4(fractalNoise(uv + %d.0, 3)); }
                    """.formatted(number));
            constructor.append("String shader = \"part%d.frag\";\n".formatted(number));
        }
        code.append("public Class%d(Gpu gpu) {\n%s}\n".formatted(number, constructor));
        for (int method = 0; method < METHODS; method++) {
            code.append("""
                    public String move%d(float time) {
                        for (Vector3f point : points) {
                            matrix.identity().rotateY(time).translate(point).transformPosition(point);
                        }
                        return "Moved " + points.size() + " points";
                    }
                    """.formatted(method));
        }
        String plain = "public int number() { return " + (toLast < 0 ? "0" : "child" + toLast + ".number()") + "; }";
        Files.writeString(file, code.append(ending.isEmpty() ? plain : ending).append("\n}\n"));
    }

    private boolean leadsToLast(int number) {
        int ancestor = files - 1;
        while (ancestor > number) {
            ancestor = (ancestor - 1) / 2;
        }
        return ancestor == number;
    }

    private static String name(int number) {
        return "engine.part" + number / 10 + ".Class" + number;
    }
}
