package generators;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;

/** Makes the samples' assets again. It needs only the JDK; samples/README.md has the command. */
public final class Generate {
    private static final SortedMap<String, Group> GROUPS = new TreeMap<>(Map.of(
            "textures", Textures::write,
            "surfaces", Surfaces::write,
            "skies", Skies::write,
            "models", Models::write,
            "dioramas", Dioramas::write,
            "harbor", HarborAssets::write));

    /** Some assets, each with its own place below the samples folder. */
    private interface Group {
        void write(Path samples) throws IOException;
    }

    private Generate() {}

    /** The arguments are the samples folder, and then the groups to make. With none named, it makes them all. */
    public static void main(String[] args) throws IOException {
        List<String> chosen = args.length > 1 ? List.of(args).subList(1, args.length) : List.copyOf(GROUPS.keySet());
        if (args.length == 0
                || !Files.isDirectory(Path.of(args[0], "generators"))
                || !GROUPS.keySet().containsAll(chosen)) {
            System.err.println("Give the path of the samples folder, and then any of " + GROUPS.keySet() + ".");
            System.exit(2);
        }
        for (String name : chosen) {
            System.err.println("Making " + name);
            Objects.requireNonNull(GROUPS.get(name)).write(Path.of(args[0]));
        }
    }
}
