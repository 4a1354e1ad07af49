package easel.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import easel.build.Checkout;
import easel.testing.ChildProcess;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What can keep the launcher from starting. */
class StartTest {
    private static final CodePage ENGLISH = new CodePage(Charset.forName("windows-1252"));

    /** Answers as Java 8 does. */
    private static final String OLD_JAVA = """
            #!/bin/sh
            [ "$1" = -version ] && echo 'java version "1.8.0_401"' >&2 && exit 0
            echo "Error: Could not find or load main class $1" >&2
            exit 1
            """;

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anOldJavaIsNamed(boolean built, @TempDir Path home) throws Exception {
        Path java = Files.createDirectories(home.resolve("old/bin")).resolve("java");
        assertThat(Files.writeString(java, OLD_JAVA).toFile().setExecutable(true))
                .isTrue();
        Path easel = Files.copy(
                Checkout.locate().root().resolve("easel"), home.resolve("easel"), StandardCopyOption.COPY_ATTRIBUTES);
        if (built) {
            Path build = Files.createDirectories(home.resolve("target/launcher/build-1"));
            Files.writeString(build.resolveSibling("current"), "build-1");
            Files.writeString(build.resolve("jdk"), System.getProperty("java.home"));
            Files.createFile(build.resolve("easel.jar"));
        }

        ChildProcess.Result result = ChildProcess.start(
                        Map.of("JAVA_HOME", home.resolve("old").toString()), List.of(easel.toString(), "list"))
                .finish();

        assertThat(result.status()).isOne();
        assertThat(result.err())
                .containsSubsequence("17 or newer", java.toString(), "1.8.0_401", "Try: ")
                .doesNotContain("main class");
    }

    @Test
    void aFolderOutsideTheCodePageIsRefusedByItsLetter() {
        assertThat(ENGLISH.whyNotIn("C:\\Users\\José Núñez\\easel")).isEmpty();
        assertThat(ENGLISH.whyNotIn("C:\\Users\\Łukasz\\easel").orElseThrow())
                .contains("Ł (LATIN CAPITAL LETTER L WITH STROKE)", "windows-1252", "Try: move");
        assertThat(new CodePage(Charset.forName("windows-1250")).whyNotIn("C:\\Users\\Łukasz\\easel"))
                .isEmpty();
    }
}
