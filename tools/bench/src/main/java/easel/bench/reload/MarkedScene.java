package easel.bench.reload;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import easel.build.Checkout;
import easel.build.SceneFinder;
import easel.build.SceneSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** A copy of rotating-cubes with a mark in its top left corner: red from a shader, green from Java, and blue from an engine. */
final class MarkedScene {
    /** The place of a pixel in the mark, from the left and from the top. */
    static final int PLACE = 4;

    final Path project = Checkout.locate().root().resolve("target/reload-bench");
    private final Path folder = project.resolve("marked");
    private final SceneSource sample;
    private final Engine engine;
    private int red;
    private int green;
    private int blue;

    MarkedScene(Checkout checkout, int engineFiles) throws IOException {
        if (Files.exists(project)) {
            MoreFiles.deleteRecursively(project, RecursiveDeleteOption.ALLOW_INSECURE);
        }
        Files.createDirectories(folder);
        sample = new SceneFinder(checkout.samples()).find("rotating-cubes");
        for (Map.Entry<String, Path> file : SceneFinder.filesOf(sample).entrySet()) {
            Files.copy(file.getValue(), folder.resolve(file.getKey()));
        }
        engine = new Engine(project, engineFiles);
        engine.write();
        saveShader();
        saveJava();
    }

    /** The scene, as a command names it. */
    Path file() {
        return folder.resolve("Marked.java");
    }

    /** The mark's color as the files are now. */
    int color() {
        return red << 16 | green << 8 | blue;
    }

    void saveEngine(boolean withNewMethod) throws IOException {
        blue += 5;
        engine.save(blue, withNewMethod);
    }

    /** The time in it, too faint to see, keeps every cache from having seen this version, the driver's too. */
    void saveShader() throws IOException {
        red += 5;
        Files.writeString(folder.resolve("mark.frag"), """
                #version 300 es
                // vertex: fullscreen.vert
                precision highp float;
                uniform float green, blue;
                out vec4 color;
                void main() { color = vec4(%d, green, blue + %d.0 / 1e7, 255) / 255.0; }
                """.formatted(red, Math.floorMod(System.nanoTime(), 1_000_000)));
    }

    /** With no multisampling, for which llvmpipe takes eight times as long to compile a shader. */
    void saveJava() throws IOException {
        green += 5;
        Files.writeString(file(), """
                package %s;

                import easel.*;

                public final class Marked implements Scene {
                    static final long SAVED_AT = %dL;
                    private final Scene cubes;
                    private final Pipeline mark;

                    public Marked(Gpu gpu) {
                        cubes = new RotatingCubes(gpu);
                        gpu.multisample(0);
                        mark = Pipeline.load(gpu, "fullscreen.vert", "mark.frag", RenderState.FLAT);
                        mark.setFloat("green", %d);
                        mark.setFloat("blue", %s);
                    }

                    @Override
                    public void draw(Frame frame) {
                        cubes.draw(frame);
                        frame.gpu().gl().viewport(0, frame.height() - 16, 16, 16);
                        mark.drawVertices(Primitive.TRIANGLES, 3);
                    }
                }
                """.formatted(sample.javaPackage(), System.nanoTime(), green, engine.use()));
    }
}
