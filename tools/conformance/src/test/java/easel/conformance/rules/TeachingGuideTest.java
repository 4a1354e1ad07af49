package easel.conformance.rules;

import static org.assertj.core.api.Assertions.assertThat;

import easel.assets.Image;
import easel.build.Checkout;
import easel.cli.Easel;
import easel.desktop.Images;
import easel.rules.Gallery;
import easel.rules.Kit;
import easel.rules.Mistake;
import easel.rules.Told;
import easel.testing.ChildProcess;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Follows the worked example of docs/teaching/extending.md on a copy of the library, and runs what comes of it. */
class TeachingGuideTest {
    private static final Path ROOT = Checkout.locate().root();
    private static final String CORE = "gl-abstractions/core/src/";
    private static final Pattern BLOCK = Pattern.compile("(?s)<!-- (add|edit|says):? ?(\\S*) -->\n```\\w+\n(.*?)```");

    @TempDir
    Path copy;

    @Test
    void theClassTheRuleAndTheSampleWork() throws Exception {
        String message = followGuide();
        Path sample = copy.resolve("samples/week02/mosaic");
        Path broken = Files.createDirectories(copy.resolve("samples/week02/broken"));
        Files.copy(sample.resolve("mosaic.frag"), broken.resolve("mosaic.frag"));
        Files.writeString(
                broken.resolve("Mosaic.java"),
                Files.readString(sample.resolve("Mosaic.java")).replace("levels(4, 5)", "levels(5, 2)"));

        // A scene is compiled against one folder of the library, so all of it is compiled again.
        String library = compile("main", System.getProperty("java.class.path"), ROOT, copy);
        String classPath = compile("test", library, copy);
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                classPath,
                OnTheCopy.class.getName()));
        command.addAll(List.of("check", copy + "/samples", "--backend", "desktop", "--update", "-o", copy + "/report"));
        ChildProcess.Result result = ChildProcess.start(Map.of(), command).finish();

        assertThat(result.out())
                .as(result.err())
                .contains("The gallery's scene is told of its mistake.")
                .containsPattern("fine +mosaic")
                .containsPattern("fails +broken")
                .contains(message.lines().toList());
        Image mosaic = Images.read(sample.resolve("reference.png"));
        assertThat(colorChangesInRow(mosaic, 100)).as("tiles across").isBetween(8, 32);
    }

    /** Runs with the changed library in front of the real one: first the gallery's new scene, then the command. */
    static final class OnTheCopy {
        private OnTheCopy() {}

        public static void main(String[] arguments) {
            Mistake mistake = Gallery.all().stream()
                    .filter(each -> each.rule().id().equals("level-range"))
                    .findFirst()
                    .orElseThrow();
            Told.withoutDriver(backend -> mistake.run(backend, false, Kit::nextFrame))
                    .reportOf(mistake);
            System.out.println("The gallery's scene is told of its mistake.");
            Easel.main(arguments);
        }
    }

    /** Writes the guide's new and edited files into the copy, and gives the message that it shows. */
    private String followGuide() throws IOException {
        String message = "";
        for (MatchResult block : BLOCK.matcher(text(ROOT.resolve("docs/teaching/extending.md")))
                .results()
                .toList()) {
            if (block.group(1).equals("says")) {
                message = block.group(3);
                continue;
            }
            Path file = copy.resolve(block.group(2));
            Files.createDirectories(file.getParent());
            Files.writeString(
                    file,
                    block.group(1).equals("add")
                            ? block.group(3)
                            : patched(text(ROOT.resolve(block.group(2))), block.group(3)));
        }
        assertThat(message).isNotEmpty();
        return message;
    }

    private static String patched(String original, String diff) {
        String before = linesOf(diff.lines().filter(line -> !line.startsWith("+")));
        assertThat(original).containsOnlyOnce(before);
        return original.replace(before, linesOf(diff.lines()));
    }

    private static String linesOf(Stream<String> diff) {
        return diff.map(line -> line.substring(1) + "\n").collect(Collectors.joining());
    }

    /** Compiles the core's main or test sources from some checkouts, and puts them in front of a class path. */
    private String compile(String kind, String classPath, Path... checkouts) throws IOException {
        Path classes = Files.createDirectories(copy.resolve(kind + "-classes"));
        List<String> arguments = new ArrayList<>(
                List.of("-proc:none", "-encoding", "UTF-8", "-d", classes.toString(), "-cp", classPath));
        for (Path checkout : checkouts) {
            try (Stream<Path> files = Files.walk(checkout.resolve(CORE + kind))) {
                files.filter(file -> file.toString().endsWith(".java"))
                        .filter(file -> file.startsWith(copy) || !Files.exists(copy.resolve(ROOT.relativize(file))))
                        .forEach(file -> arguments.add(file.toString()));
            }
        }
        ByteArrayOutputStream log = new ByteArrayOutputStream();
        int status = ToolProvider.getSystemJavaCompiler().run(null, log, log, arguments.toArray(String[]::new));
        assertThat(status).as("%s", log).isZero();
        return classes + File.pathSeparator + classPath;
    }

    private static int colorChangesInRow(Image picture, int row) {
        int changes = 0;
        for (int x = 1; x < picture.width(); x++) {
            int at = 4 * (row * picture.width() + x);
            changes += Arrays.equals(picture.rgba(), at - 4, at, picture.rgba(), at, at + 4) ? 0 : 1;
        }
        return changes;
    }

    private static String text(Path file) throws IOException {
        return Files.readString(file).replace("\r\n", "\n");
    }
}
