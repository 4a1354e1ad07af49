package easel.conformance.mistakes;

import static org.assertj.core.api.Assertions.assertThat;

import easel.build.Checkout;
import easel.debug.mistakes.Mistake;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * A scene with a few words changed. These scenes and their changes are model-written.
 *
 * @param scene a sample such as {@code week03/blinnphong}, or a folder of {@code src/test/resources/mistakes}
 * @param mistake what the change makes wrong, or null if the scene is still correct
 * @param edits texts and their replacements, in turn
 */
record Variant(String scene, Mistake mistake, String title, List<String> edits) {
    /** Copies the scene into a folder, with the changes made. */
    Path writeInto(Path parent) throws IOException {
        Checkout checkout = Checkout.locate();
        Path source = scene.contains("/")
                ? checkout.samples().resolve(scene)
                : checkout.root().resolve("tools/conformance/src/test/resources/mistakes/" + scene);
        Path folder = Files.createDirectories(parent.resolve(scene));
        boolean[] made = new boolean[edits.size() / 2];
        try (Stream<Path> files = Files.list(source)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Path copy = Files.copy(file, folder.resolve(file.getFileName()));
                if (copy.toString().matches(".*\\.(java|vert|frag|glsl)")) {
                    String text = Files.readString(copy);
                    for (int i = 0; i < made.length; i++) {
                        made[i] |= text.contains(edits.get(2 * i));
                        text = text.replace(edits.get(2 * i), edits.get(2 * i + 1));
                    }
                    Files.writeString(copy, text);
                }
            }
        }
        assertThat(made)
                .as("whether %s still has each text of %s", scene, edits)
                .doesNotContain(false);
        return folder;
    }

    @Override
    public String toString() {
        return scene + ": " + title;
    }
}
