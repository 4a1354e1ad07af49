package easel.build;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import easel.assets.ShaderCatalog;
import easel.desktop.SceneLoader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SceneBuilderTest {
    private static final String VERTEX = "#version 300 es\nvoid main() { gl_Position = vec4(0); }\n";
    private static final String FRAGMENT = "#version 300 es\nout lowp vec4 color;\nvoid main() { color = vec4(1); }\n";

    @TempDir
    Path root;

    private SceneBuilder builder;

    @BeforeEach
    void makeBuilder() {
        builder = new SceneBuilder(new Checkout(root), warning -> {});
    }

    private static String scene(String name, String body) {
        return "import easel.*;\n/** Shows {@code it}. More. */\npublic final class " + name + " implements Scene {\n"
                + "public " + name + "(Gpu gpu) {} public void draw(Frame frame) {}\n" + body + "\n}\n";
    }

    private Path write(String name, String text) throws IOException {
        Path file = root.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    private BuiltScene buildFolder(String folder) throws IOException {
        return builder.build(root.resolve(folder).toString());
    }

    @Test
    void findsASampleByItsFolderAloneAndBuildsItDespiteItsNeighbors() throws IOException {
        write("samples/week01/hdrbloom/HDRBloom.java", "package week01.hdrbloom;\n" + scene("HDRBloom", ""));
        write("samples/week01/broken/Broken.java", scene("Broken", "this is not Java"));
        write("samples/week01/broken/Helper.java", "/** Never implements Scene. */ class Helper {}");

        BuiltScene built = builder.build("hdr-bloom");

        assertThat(built.className()).isEqualTo("week01.hdrbloom.HDRBloom");
        assertThat(built.classes().resolve("week01/hdrbloom/HDRBloom.class")).exists();
        assertThat(new SceneFinder(root.resolve("samples")).all())
                .map(scene -> scene.name() + ": " + scene.summary())
                .containsExactly("broken: Shows it.", "hdr-bloom: Shows it.");
        assertThatThrownBy(() -> builder.build("hdr-blom")).hasMessageContaining("Did you mean \"hdr-bloom\"?");
    }

    @Test
    void buildsAFolderAnywhereHoweverItsFilesWereSaved() throws IOException {
        String source = "\uFEFF"
                + scene("Café", "Helper helper; String used = \"a.frag\"; // é").replace("\n", "\r\n");
        write("mes scènes/un café/Café.java", source);
        Files.write(
                root.resolve("mes scènes/un café/Helper.java"), "class Helper {}".getBytes(StandardCharsets.UTF_16));
        write("mes scènes/un café/a.vert", "\uFEFF" + VERTEX);
        write("mes scènes/un café/a.frag", FRAGMENT);

        BuiltScene built = buildFolder("mes scènes/un café");

        assertThat(built.name()).isEqualTo("café");
        assertThat(SceneLoader.load(built.classes(), built.className())).isNotNull();
        ShaderCatalog catalog =
                ShaderCatalog.read(Files.readAllBytes(built.manifest().get(ShaderCatalog.FILE)));
        assertThat(catalog.pair("a.vert", "a.frag")).hasSize(2);
    }

    @Test
    void aStringInAnotherEncodingIsRefusedButACommentIsNot() throws IOException {
        Path file = write("old/Old.java", "");
        Files.writeString(file, scene("Old", "// é"), StandardCharsets.ISO_8859_1);
        assertThat(buildFolder("old").name()).isEqualTo("old");

        Files.writeString(file, scene("Old", "String s = \"é.png\";"), StandardCharsets.ISO_8859_1);
        assertThatThrownBy(() -> buildFolder("old")).hasMessageContainingAll("Old.java", "UTF-8");
    }

    @Test
    void aSceneMayInheritFromAClassBesideIt() throws IOException {
        write("s/Base.java", "abstract class Base implements easel.Scene { public void draw(easel.Frame f) {} }");
        write("s/Heir.java", "public final class Heir extends Base { public Heir(easel.Gpu gpu) {} }");
        assertThat(buildFolder("s").name()).isEqualTo("heir");
    }

    @Test
    void twoScenesInAFolderMustBeToldApart() throws IOException {
        write("s/One.java", scene("One", ""));
        write("s/Two.java", scene("Two", ""));
        assertThatThrownBy(() -> buildFolder("s")).hasMessageContainingAll("One.java", "Two.java");
        assertThat(buildFolder("s/Two.java").name()).isEqualTo("two");
    }

    @Test
    void faultsNameTheirFileAndLine() throws IOException {
        write("s/S.java", scene("S", "int x = \"text\";"));
        assertThatThrownBy(() -> buildFolder("s"))
                .isInstanceOf(BuildException.class)
                .hasMessageContainingAll("S.java:5: error: incompatible types", "int x = \"text\";");

        write("s/S.java", scene("S", "").replace("(Gpu gpu)", "()"));
        assertThatThrownBy(() -> buildFolder("s")).hasMessageContaining("public S(Gpu gpu)");

        write("s/S.java", scene("S", "org.lwjgl.Version desktopOnly;"));
        assertThatThrownBy(() -> buildFolder("s")).hasMessageContaining("package org.lwjgl does not exist");

        write("s/a.vert", VERTEX.replace("vec4(0)", "oops"));
        write("s/a.frag", FRAGMENT);
        assertThatThrownBy(() -> buildFolder("s"))
                .isInstanceOf(BuildException.class)
                .hasMessageContainingAll("a.vert:2: error:", "oops");
    }

    @Test
    void theManifestHoldsTheNamedFilesThatMayBeAssets() throws IOException {
        write("s/S.java", scene("S", """
                String[] names = {"na" + "med.txt", "sky/*.txt", "own.txt", "Mispelled.txt", "", "../../secret.txt"};
                String[] more = {"alias.txt", "deep/é.txt", "reference.png", ".env", ".git/config", "S.java~", "target/x",
                    "inner/theirs.txt", "outside.txt", "hidden.txt", "nowhere.txt", "deep/loop/own.txt"};
                // "commented.txt"
                """));
        for (String shared : List.of("named.txt", "sky/up.txt", "own.txt", "misspelled.txt", "commented.txt")) {
            write("samples/assets/" + shared, "shared");
        }
        for (String own :
                List.of("own.txt", "deep/é.txt", "reference.png", ".env", ".git/config", "S.java~", "target/x")) {
            write("s/" + own, "own");
        }
        write("s/inner/Inner.java", scene("Inner", "not Java"));
        write("s/inner/theirs.txt", "");
        Files.createSymbolicLink(root.resolve("s/outside.txt"), write("secret.txt", ""));
        Files.createSymbolicLink(root.resolve("s/hidden.txt"), Path.of(".env"));
        Files.createSymbolicLink(root.resolve("s/nowhere.txt"), Path.of("missing"));
        Files.createSymbolicLink(root.resolve("s/deep/loop"), Path.of(".."));
        Files.createSymbolicLink(root.resolve("s/alias.txt"), Path.of("own.txt"));

        BuiltScene built = buildFolder("s");

        assertThat(built.manifest())
                .containsOnlyKeys("own.txt", "alias.txt", "deep/é.txt", "named.txt", "sky/up.txt", ShaderCatalog.FILE);
        assertThat(built.manifest().get("own.txt")).hasContent("own");
    }

    @Test
    void theCacheGoesByContent() throws IOException {
        Path source = write("s/S.java", scene("S", "int a;"));
        Path first = buildFolder("s").classes();
        Path marker = Files.writeString(first.resolve("marker"), "");

        write("s/S.java", scene("S", "int a;"));
        assertThat(buildFolder("s").classes()).isEqualTo(first);
        assertThat(marker).as("nothing was compiled again").exists();

        var saved = Files.getLastModifiedTime(source);
        Files.setLastModifiedTime(write("s/S.java", scene("S", "int b;")), saved);
        assertThat(buildFolder("s").classes()).isNotEqualTo(first);
    }

    @Test
    void whatAnInterruptedBuildLeftIsNotUsed() throws IOException {
        write("s/S.java", scene("S", ""));
        Path entry = buildFolder("s").classes().getParent();
        Path unfinished = Files.move(entry, entry.resolveSibling("unfinished"));
        Files.writeString(unfinished.resolve("classes/Half.class"), "");

        assertThat(buildFolder("s").classes().toFile().list()).containsExactly("S.class");
    }

    @Test
    void buildsAtTheSameTimeAgree() throws Exception {
        write("s/S.java", scene("S", ""));
        List<Callable<BuiltScene>> builds = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            builds.add(() -> buildFolder("s"));
        }
        ExecutorService threads = Executors.newCachedThreadPool();
        for (Future<BuiltScene> built : threads.invokeAll(builds)) {
            assertThat(built.get()).isEqualTo(buildFolder("s"));
        }
        threads.shutdown();
    }
}
