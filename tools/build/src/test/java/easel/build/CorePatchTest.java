package easel.build;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** On a tiny library with the launcher's layout, whose other module gives a text that is made of core's parts. */
class CorePatchTest {
    private static final String BASE = "public class Base { public String of(Object o) { return \"object\"; } }";
    private static final String SCENE = "public class Scene extends Base { static class Old {} }";
    private static final String LIMITS = "public class Limits { public static final int MOST = 4; }";

    @TempDir
    Path home;

    private final List<String> files = new ArrayList<>();

    @BeforeEach
    void build() throws IOException {
        List<String> core =
                List.of(write("core", "Base", BASE), write("core", "Scene", SCENE), write("core", "Limits", LIMITS));
        String user = write("tool", "User", """
                public class User {
                    public String toString() { return new Scene().of("") + " " + Copy.MOST + " " + Math.abs(-1); }
                }""");
        String classes = home.resolve("core/classes").toString();
        run("javac", Stream.concat(Stream.of("-d", classes), core.stream()).toArray(String[]::new));
        run(
                "javac",
                "-cp",
                classes,
                "-d",
                home.resolve("tool/classes").toString(),
                user,
                write("tool", "Copy", "class Copy { static final int MOST = Limits.MOST; }"));
        Files.createDirectories(home.resolve("build"));
        for (String module : List.of("core", "tool")) {
            run("jar", "cf", home + "/build/easel-" + module + ".jar", "-C", home + "/" + module + "/classes", ".");
        }
        Path manifest = Files.writeString(home.resolve("manifest"), "Class-Path: easel-core.jar easel-tool.jar\n");
        run("jar", "cfm", home + "/build/easel.jar", manifest.toString());
        assertThat(text()).isEqualTo("object 4 1");
    }

    @Test
    void aNewBodyChangesOnlyCore() throws IOException {
        byte[] tool = Files.readAllBytes(home.resolve("build/easel-tool.jar"));
        assertThat(edit("Base", BASE.replace("\"object\"", "\"thing\""))).isEmpty();
        assertThat(text()).isEqualTo("thing 4 1");
        assertThat(home.resolve("build/easel-tool.jar")).hasBinaryContent(tool);
    }

    @Test
    void usersFollowAConstantAnInheritedOverloadAndAClassThatHidesAnother() throws IOException {
        assertThat(edit("Limits", LIMITS.replace("4", "8"))).isEmpty();
        assertThat(text()).isEqualTo("object 8 1");
        assertThat(edit("Base", BASE.replace("} }", "} public String of(String s) { return \"string\"; } }")))
                .isEmpty();
        assertThat(text()).isEqualTo("string 8 1");
        assertThat(edit("Math", "public class Math { static int abs(int x) { return 7; } }"))
                .isEmpty();
        assertThat(text()).isEqualTo("string 8 7");
    }

    @Test
    void aNestedClassThatIsDeletedIsGone() throws IOException {
        assertThat(edit("Scene", SCENE.replace("static class Old {}", ""))).isEmpty();
        try (URLClassLoader loader = loader()) {
            assertThat(loader.findResource("easel/Scene.class")).isNotNull();
            assertThat(loader.findResource("easel/Scene$Old.class")).isNull();
        }
    }

    @Test
    void anErrorInAUserAndAUseOfAnotherModuleAreReported() throws IOException {
        assertThat(edit("Limits", "public class Limits {}")).contains("Copy.java", "MOST");
        assertThat(edit("Limits", "public class Limits { User user; }")).contains("Limits.java", "User");
        assertThat(text()).isEqualTo("object 4 1");
    }

    private String edit(String name, String code) throws IOException {
        return CorePatch.apply(home.resolve("build"), files, List.of(write("core", name, code)));
    }

    private String write(String module, String name, String code) throws IOException {
        Path folder = Files.createDirectories(home.resolve(module + "/src/main/java/easel"));
        String file = Files.writeString(folder.resolve(name + ".java"), "package easel; " + code)
                .toString();
        files.add(file);
        return file;
    }

    private URLClassLoader loader() throws IOException {
        return new URLClassLoader(
                new URL[] {home.resolve("build/easel.jar").toUri().toURL()}, null);
    }

    private String text() throws IOException {
        try (URLClassLoader loader = loader()) {
            return loader.loadClass("easel.User").getConstructor().newInstance().toString();
        } catch (ReflectiveOperationException e) {
            throw new AssertionError(e);
        }
    }

    private static void run(String tool, String... arguments) {
        assertThat(ToolProvider.findFirst(tool).orElseThrow().run(System.out, System.err, arguments))
                .isZero();
    }
}
