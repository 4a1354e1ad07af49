package easel.conformance.cli;

import static easel.conformance.cli.GuidesTerm.edit;
import static easel.conformance.cli.GuidesTerm.write;
import static easel.testing.Commands.easel;
import static org.assertj.core.api.Assertions.assertThat;

import easel.testing.ChildProcess;
import easel.testing.ChildProcess.Result;
import easel.testing.Commands;
import easel.testing.VirtualDesktop;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Three scenes over one engine, as the manual has a student write them: they run, reload, are marked and publish. */
class SharedEngineTest {
    private static final String SKY = "engine/shaders/sky.glsl";
    private static final String MIX = "mix(vec3(warmth, 0.5, 0.3), vec3(0.1, 0.2, 0.6), height)";
    private static final String BACKDROP = "engine/Backdrop.java";

    @TempDir
    Path root;

    private Path term;

    @BeforeEach
    void writeTheTerm() throws IOException {
        term = root.resolve("students/ana");
        GuidesTerm.writeInto(term);
        write(term, "engine/Draft.java", "package engine; import easel.*; class Draft { PRIVATE_DRAFT }");
        write(term, "engine/shaders/draft.frag", "PRIVATE_SHADER");
        write(term, "engine/notes.txt", "PRIVATE_NOTES");
    }

    private Result check(Object... arguments) {
        return easel(Stream.concat(
                        Stream.of("check", "-o", root.resolve("marks"), "--backend", "desktop"), Stream.of(arguments))
                .toArray());
    }

    @Test
    void aWindowFollowsTheEngineAndANearerFile() throws Exception {
        write(term, "week9/late/Dawn.java", Files.readString(term.resolve("dawn/Dawn.java")));
        edit(term, SKY, MIX, "vec3(warmth > 0.5, 0, 0)");
        try (VirtualDesktop desktop = new VirtualDesktop(root);
                ChildProcess run = Commands.startEasel(
                        desktop.environment(), "run", term.resolve("week9/late"), "--size", "160x120")) {
            desktop.window("dawn");
            desktop.awaitColor(80, 100, 0xFF0000);
            edit(term, SKY, "0, 0)", "1, 0)");
            desktop.awaitColor(80, 100, 0xFFFF00);
            edit(term, BACKDROP, "\"warmth\", warmth", "\"warmth\", 0");
            desktop.awaitColor(80, 100, 0x00FF00);

            String nearer = Files.readString(term.resolve(BACKDROP)).replace("\"warmth\", 0", "\"warmth\", 1");
            write(term, "week9/" + BACKDROP, nearer);
            desktop.awaitColor(80, 100, 0xFFFF00);
            desktop.xdotool("key alt+F4");
            assertThat(run.finish().status()).isZero();
        }
    }

    @Test
    void checkShowsTheEngineGivesItNoRowAndNoticesItsChanges() throws IOException {
        Result first = check(term);
        assertThat(first.out()).contains("3 scenes: 3 fine", "It uses shared code from engine.");
        assertThat(root.resolve("marks/index.html"))
                .content()
                .contains(BACKDROP, SKY, "skyColor")
                .doesNotContain("PRIVATE_");

        edit(term, BACKDROP, "\"warmth\", warmth", "\"warmth\", Math.max(0.5f, warmth)");
        assertThat(check(term).out()).containsPattern("altered +dusk").contains("3 scenes: 1 altered, 2 fine");

        edit(term, BACKDROP, "private final", "BROKEN final");
        assertThat(check(term.resolve("dawn")).out()).contains("does not build");
        assertThat(root.resolve("marks/index.html")).content().contains("A sky that fills the window");
    }

    @Test
    void aStudentWhoForgotTheEngineGetsNobodyElses() throws IOException {
        Path handedIn = root.resolve("downloads/class");
        GuidesTerm.writeInto(root.resolve("downloads"));
        write(handedIn, "bob/dawn/Dawn.java", Files.readString(term.resolve("dawn/Dawn.java")));
        write(handedIn, "eve/dawn/Dawn.java", Files.readString(term.resolve("dawn/Dawn.java")));
        for (String name : new String[] {BACKDROP, SKY, "engine/shaders/backdrop.frag"}) {
            write(handedIn, "eve/" + name, Files.readString(term.resolve(name)));
        }
        edit(handedIn, "eve/" + SKY, "0.5, 0.3", "0.9, 0.3");

        assertThat(check(handedIn, "--solution", term.resolve("dawn")).out())
                .containsPattern("does not build +bob")
                .containsPattern("unlike solution +eve")
                .contains("looks no higher");

        edit(handedIn, "eve/" + SKY, "0.9, 0.3", "0.5, 0.3");
        assertThat(check(handedIn, "--solution", term.resolve("dawn")).out()).containsPattern("fine +eve");
    }

    @Test
    void aSiteHoldsOnlyWhatTheScenesUseOfTheEngine() throws IOException {
        Result site = easel("web", term, "-o", root.resolve("site"));

        assertThat(site.status()).as(site.err()).isZero();
        assertThat(site.out()).containsSubsequence("Dawn", BACKDROP, SKY, "Dusk", "Noon");
        try (Stream<Path> files = Files.walk(root.resolve("site"))) {
            assertThat(files.filter(Files::isRegularFile))
                    .allSatisfy(file -> assertThat(file)
                            .content(StandardCharsets.ISO_8859_1)
                            .doesNotContain("PRIVATE_"));
        }
    }

    @Test
    void errorsNameTheEnginesLines() throws IOException {
        edit(term, BACKDROP, "\"warmth\", warmth", "\"warmht\", warmth");
        assertThat(easel("shot", term.resolve("dawn"), "-o", root.resolve("shot.png"))
                        .err())
                .contains("engine.Backdrop.draw(Backdrop.java:17)");

        edit(term, BACKDROP, "\"warmht\", warmth", "System.getenv(\"NAME\"), warmth");
        assertThat(easel("web", term.resolve("dawn"), "-o", root.resolve("page"))
                        .err())
                .contains(term.toRealPath().resolve(BACKDROP) + ":17: error: cannot run in a browser");
    }
}
