package easel.conformance.shaders;

import static org.assertj.core.api.Assertions.assertThat;

import easel.build.Checkout;
import easel.launcher.Launcher;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Real Maven on a standalone project, with a repository of its own that the user's only feeds. */
class MavenPluginTest {
    private static final String VERSION = "0.1.0-SNAPSHOT";
    private static final Map<String, String> MODULES = Map.of(
            "easel-parent", "",
            "easel-core", "gl-abstractions/core",
            "easel-shaders", "shaders",
            "easel-build", "tools/build",
            "easel-maven-plugin", "tools/maven-plugin");

    /** The parent only pins Maven's own plugins to the versions that this build has already fetched. */
    private static final String POM = """
            <project>
              <modelVersion>4.0.0</modelVersion>
              <parent>
                <groupId>easel</groupId><artifactId>easel-parent</artifactId><version>%1$s</version><relativePath/>
              </parent>
              <groupId>student</groupId><artifactId>homework</artifactId>
              <dependencies>
                <dependency><groupId>easel</groupId><artifactId>easel-core</artifactId><version>%1$s</version></dependency>
              </dependencies>
              <build><plugins><plugin>
                <groupId>easel</groupId><artifactId>easel-maven-plugin</artifactId><version>%1$s</version>
                <configuration><searchFolders><folder>shared</folder></searchFolders></configuration>
                <executions><execution><goals><goal>shaders</goal></goals></execution></executions>
              </plugin></plugins></build>
            </project>
            """.formatted(VERSION);

    private static final String SCENE = """
            package demo;
            public class Demo implements easel.Scene {
                GlowBindings glow;
                post.BlurBindings blur;
                public void draw(easel.Frame frame) { glow.setStrength(0.5f); blur.setRadius(2); }
            }
            """;

    @TempDir
    Path project;

    @Test
    void itValidatesGeneratesAndDoesNothingTwice() throws Exception {
        publish();
        write("pom.xml", POM);
        write("src/main/java/demo/Demo.java", SCENE);
        write("src/main/java/demo/glow.frag", fragment("#include \"glow.glsl\""));
        write("shared/glow.glsl", "uniform float strength;");
        write("src/main/resources/post/blur.frag", fragment("uniform int radius;"));
        assertThat(compile()).contains("BUILD SUCCESS");

        Path bindings = project.resolve("target/generated-sources/shaders/demo/GlowBindings.java");
        FileTime written = Files.getLastModifiedTime(bindings);
        assertThat(compile()).contains("Nothing to compile", "BUILD SUCCESS");
        assertThat(Files.getLastModifiedTime(bindings)).isEqualTo(written);

        write("shared/glow.glsl", "uniform float power;");
        assertThat(compile()).contains("Demo.java", "setStrength", "BUILD FAILURE");

        write("shared/glow.glsl", "\nfloat power = 1;");
        assertThat(compile()).contains("glow.glsl:2: error: ", "write 1.0 instead of 1", "BUILD FAILURE");
    }

    private static String fragment(String line) {
        return Case.FRAGMENT_HEAD + "// vertex: fullscreen.vert\n" + line + "\nvoid main() {}\n";
    }

    private void publish() throws IOException {
        for (Map.Entry<String, String> module : MODULES.entrySet()) {
            Path source = Checkout.locate().root().resolve(module.getValue());
            String stem = "repository/easel/%1$s/%2$s/%1$s-%2$s".formatted(module.getKey(), VERSION);
            write(stem + ".pom", Files.readString(source.resolve("pom.xml")));
            if (!module.getValue().isEmpty()) {
                String jar = project.resolve(stem + ".jar").toString();
                String classes = source.resolve("target/classes").toString();
                assertThat(ToolProvider.findFirst("jar")
                                .orElseThrow()
                                .run(System.out, System.err, "cf", jar, "-C", classes, "."))
                        .isZero();
            }
        }
        write("settings.xml", """
                <settings>
                  <localRepository>%s</localRepository>
                  <mirrors><mirror><id>own</id><mirrorOf>*</mirrorOf><url>%s</url></mirror></mirrors>
                </settings>
                """.formatted(
                        project.resolve("repository"),
                        Path.of(System.getProperty("localRepository")).toUri()));
    }

    private String compile() throws IOException, InterruptedException {
        Path log = project.resolve("maven.log");
        ProcessBuilder maven =
                Launcher.maven(project, "-s", "settings.xml", "-gs", "settings.xml", "-ntp", "-Dquick", "compile");
        maven.environment().put("MAVEN_OPTS", "-XX:TieredStopAtLevel=1");
        Process process =
                maven.redirectErrorStream(true).redirectOutput(log.toFile()).start();
        try {
            assertThat(process.waitFor(3, TimeUnit.MINUTES)).isTrue();
        } finally {
            process.destroy();
        }
        return Files.readString(log);
    }

    private void write(String name, String text) throws IOException {
        Files.createDirectories(project.resolve(name).getParent());
        Files.writeString(project.resolve(name), text);
    }
}
