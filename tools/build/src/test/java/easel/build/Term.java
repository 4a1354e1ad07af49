package easel.build;

import easel.assets.ShaderCatalog;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Supplier;

/** A checkout with a student's folders in it. Each scene is a class {@code S} that gives one value. */
record Term(Path root) {
    static final String VERTEX = "#version 300 es\nvoid main() { gl_Position = vec4(0); }\n";

    static String fragment(String head, String color) {
        return "#version 300 es\nprecision highp float;\n" + head + "\nout vec4 color;\nvoid main() { color = vec4("
                + color + "); }\n";
    }

    Path write(String name, String text) throws IOException {
        Path file = root.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text).toRealPath();
    }

    /** Writes a public class into a folder that is below a source root. */
    Path type(String sourceRoot, String name, String body) throws IOException {
        int dot = name.lastIndexOf('.');
        return write(
                sourceRoot + "/" + name.replace('.', '/') + ".java",
                "package " + name.substring(0, dot) + ";\nimport easel.*;\npublic class " + name.substring(dot + 1)
                        + " {\n" + body + "\n}\n");
    }

    void scene(String folder, String head, String value) throws IOException {
        write(folder + "/S.java", head + """
                import easel.*;
                public class S implements Scene, java.util.function.Supplier<Object> {
                    Gpu gpu;
                    public S(Gpu gpu) {}
                    public void draw(Frame frame) {}
                    public Object get() { return %s; }
                }
                """.formatted(value));
    }

    SceneBuilder builder() {
        return new SceneBuilder(new Checkout(root), warning -> {});
    }

    BuiltScene build(String folder) throws IOException {
        return builder().build(root.resolve(folder).toString());
    }

    /** Builds a scene, and runs it for its value. */
    Object value(String folder) throws Exception {
        BuiltScene scene = build(folder);
        try (URLClassLoader classes =
                new URLClassLoader(new URL[] {scene.classes().toUri().toURL()})) {
            Object made =
                    classes.loadClass(scene.className()).getConstructors()[0].newInstance((Object) null);
            return ((Supplier<?>) made).get();
        }
    }

    static ShaderCatalog catalog(BuiltScene scene) throws IOException {
        return ShaderCatalog.read(Files.readAllBytes(scene.manifest().get(ShaderCatalog.FILE)));
    }
}
