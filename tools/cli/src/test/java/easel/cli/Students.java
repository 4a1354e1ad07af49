package easel.cli;

import static org.assertj.core.api.Assertions.assertThat;

import easel.testing.ChildProcess.Result;
import easel.testing.Commands;
import easel.testing.Scenes;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;

/** Writes students' scenes, and checks them. All are called Demo, and draw a gradient unless they are told otherwise. */
final class Students {
    private Students() {}

    /** {@code setup} is on line 3 of Demo.java, and {@code draw} on line 5. */
    static Path scene(Path folder, String setup, String draw) throws IOException {
        Scenes.scene(folder, """
                Pipeline paint; float level = 0.5f; static java.util.List<Object> kept = new java.util.ArrayList<>();
                public Demo(Gpu gpu) { %s
                paint = Pipeline.load(gpu, "fullscreen.vert", "paint.frag", RenderState.FLAT); }
                public void draw(Frame frame) { frame.backbuffer().begin(Clear.color(0, 0, 0)); %s
                paint.setFloat("level", level); paint.drawVertices(Primitive.TRIANGLES, 3); }""".formatted(setup, draw));
        return shade(folder, "vec3(uv, level)");
    }

    static Path scene(Path folder) throws IOException {
        return scene(folder, "", "");
    }

    static Result check(Path below, Path report, Object... options) {
        return Commands.easel(Stream.concat(Stream.of("check", below, "-o", report), Stream.of(options))
                .toArray());
    }

    /** A report's rows by their owners, in order. */
    static Map<String, CSVRecord> rows(Path report) throws IOException {
        String table = Files.readString(report.resolve("results.csv"));
        assertThat(table).startsWith("\uFEFF");
        Map<String, CSVRecord> rows = new LinkedHashMap<>();
        for (CSVRecord row : CSVFormat.EXCEL.builder().setHeader().get().parse(new StringReader(table.substring(1)))) {
            assertThat(rows.put(row.get("owner"), row)).isNull();
        }
        return rows;
    }

    /** The color is on line 6 of paint.frag. */
    static Path shade(Path folder, String color) throws IOException {
        Files.writeString(folder.resolve("paint.frag"), """
                #version 300 es
                // vertex: fullscreen.vert
                precision highp float;
                #include <color.glsl>
                uniform float level; in vec2 uv; out vec4 pixel;
                void main() { pixel = vec4(%s, 1.0); }
                """.formatted(color));
        return folder;
    }
}
