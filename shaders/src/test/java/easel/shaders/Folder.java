package easel.shaders;

import easel.assets.ShaderCatalog;
import easel.shaders.source.Diagnostic;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A scene's folder, a shared folder and an output folder, side by side. */
record Folder(Path root) {
    static final String VERTEX = "#version 300 es\nvoid main() {}\n";
    static final String HEAD = "#version 300 es\nprecision highp float;\n";
    static final String FRAGMENT = HEAD + "void main() {}\n";

    Path scene() {
        return root.resolve("scene");
    }

    Folder with(String name, String text) throws IOException {
        return with(name, text.getBytes(StandardCharsets.UTF_8));
    }

    Folder with(String name, byte[] bytes) throws IOException {
        Path file = scene().resolve(name).normalize();
        Files.createDirectories(file.getParent());
        Files.write(file, bytes);
        return this;
    }

    SceneShaders build() throws IOException {
        return SceneShaders.build(scene(), List.of(root.resolve("common")), "demo", root.resolve("out"));
    }

    ShaderCatalog catalog() throws IOException {
        SceneShaders built = build();
        if (built.failed()) {
            throw new AssertionError(built.report());
        }
        return ShaderCatalog.read(Files.readAllBytes(built.catalog()));
    }

    /** Each diagnostic's first line, with paths from the scene's folder. */
    List<String> headlines() throws IOException {
        return build().diagnostics().stream()
                .map(Diagnostic::headline)
                .map(line -> line.replace(scene() + scene().getFileSystem().getSeparator(), ""))
                .toList();
    }
}
