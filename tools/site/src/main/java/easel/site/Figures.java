package easel.site;

import easel.build.SceneFinder;
import easel.build.SceneSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The scenes that the notes have as figures to play with. They run in the notes, and are not in the gallery. */
final class Figures {
    /** Their folder among the notes and on the site, and their entries' group. */
    static final String FOLDER = "figures";

    private Figures() {}

    /** One for each folder with a scene. A folder without one holds code that they share. */
    static List<Entry> in(Path root) throws IOException {
        Path figures = root.resolve(Part.NOTES.folder).resolve(FOLDER);
        List<Entry> entries = new ArrayList<>();
        try (Stream<Path> folders = Files.isDirectory(figures) ? Files.list(figures) : Stream.empty()) {
            for (Path folder : folders.filter(Files::isDirectory).sorted().toList()) {
                List<SceneSource> scenes = SceneFinder.at(folder.toRealPath());
                if (!scenes.isEmpty()) {
                    entries.add(new Entry(
                            scenes.get(0), true, FOLDER, Addresses.safe(Addresses.nameFrom(figures, folder))));
                }
            }
        }
        return entries;
    }
}
