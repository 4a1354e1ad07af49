package easel.conformance.cli;

import static org.assertj.core.api.Assertions.assertThat;

import easel.build.Checkout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The engine and the scene that the manual's page on shared code shows, and two more scenes like it. */
final class GuidesTerm {
    private static final Pattern FILE = Pattern.compile("(?s)<!-- file: (\\S+) -->\n```\\w+\n(.*?)```");

    private GuidesTerm() {}

    static void writeInto(Path folder) throws IOException {
        Matcher file = FILE.matcher(Files.readString(Checkout.locate().root().resolve("docs/shared-code.md")));
        while (file.find()) {
            write(folder, file.group(1), file.group(2));
        }
        String dawn = Files.readString(folder.resolve("dawn/Dawn.java"));
        write(
                folder,
                "noon/Noon.java",
                dawn.replace("dawn", "noon").replace("Dawn", "Noon").replace("0.9f", "0.6f"));
        write(
                folder,
                "dusk/Dusk.java",
                dawn.replace("dawn", "dusk").replace("Dawn", "Dusk").replace("0.9f", "0.2f"));
    }

    static void write(Path folder, String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.writeString(folder.resolve(name), text);
    }

    static void edit(Path folder, String name, String before, String after) throws IOException {
        String text = Files.readString(folder.resolve(name));
        assertThat(text).contains(before);
        write(folder, name, text.replace(before, after));
    }
}
