package easel.conformance.cli;

import static org.assertj.core.api.Assertions.assertThat;

import easel.build.Checkout;
import easel.conformance.support.ChildProcess;
import easel.conformance.support.ChildProcess.Result;
import easel.conformance.support.Commands;
import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LauncherTest {
    @TempDir
    Path folder;

    /** One test, since each step needs the Maven build of the one before. */
    @Test
    void buildsAFreshCloneOnceAndAgainWhenTheLibraryIsEdited() throws Exception {
        Path clone = folder.resolve("mon dépôt");
        copySources(Checkout.locate().root(), clone);
        Path library = clone.resolve("gl-abstractions/core/src/main/java/easel/Scene.java");
        Files.writeString(library, "   // Style never blocks a run.   ", StandardOpenOption.APPEND);
        Path scene = Commands.scene(folder.resolve("ma scène"), "public Demo(Gpu gpu) {} public void draw(Frame f) {}");
        Path link = Files.createSymbolicLink(folder.resolve("link"), clone.resolve("easel"));
        Path picture = folder.resolve("é * $HOME.png");

        try (ChildProcess one = launch(clone.resolve("easel"), "shot", scene.toString(), "-o", picture.toString());
                ChildProcess other = launch(link, "shot", "--help")) {
            Result first = one.finish();
            Result second = other.finish();
            assertThat(first.err() + second.err()).isEqualTo("Building Easel...\n");
            assertThat(first.out()).isEqualTo(picture + "\n");
            assertThat(second.out()).startsWith("Usage: easel shot");
        }
        assertThat(picture).exists();
        assertThat(clone.resolve("gl-abstractions/core/target/classes")).doesNotExist();

        Result wrongUsage = launch(link, "shot").finish();
        assertThat(wrongUsage.status()).isEqualTo(2);
        assertThat(wrongUsage.err()).doesNotContain("Building");

        Files.writeString(library, "\nnot Java", StandardOpenOption.APPEND);
        Result broken = launch(link, "list").finish();
        assertThat(broken.status()).isOne();
        assertThat(broken.err()).contains("Easel itself did not build", "Scene.java");
    }

    private static ChildProcess launch(Path launcher, String... args) throws IOException {
        List<String> command = new ArrayList<>(List.of(args));
        command.add(0, launcher.toString());
        return ChildProcess.start(Map.of("LC_ALL", "C", "JAVA_HOME", System.getProperty("java.home")), command);
    }

    private static void copySources(Path from, Path to) throws IOException {
        Files.walkFileTree(from, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path directory, BasicFileAttributes about) throws IOException {
                if (directory.endsWith("target") || directory.endsWith(".git")) {
                    return FileVisitResult.SKIP_SUBTREE;
                }
                Files.createDirectories(to.resolve(from.relativize(directory)));
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes about) throws IOException {
                Files.copy(file, to.resolve(from.relativize(file)), StandardCopyOption.COPY_ATTRIBUTES);
                return FileVisitResult.CONTINUE;
            }
        });
    }
}
