package easel.assets.compiler;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Looks names up in folders, whatever their letter case and however their accents are encoded. Hidden files stay so. */
final class Listings {
    /** A search by name stops here, since a model's folder may be all of someone's downloads. */
    private static final int MOST_LEVELS = 4;

    private static final int MOST_FILES = 20_000;

    private final Map<Path, Map<String, List<Path>>> folders = new HashMap<>();
    private final Map<Path, List<Path>> trees = new HashMap<>();

    /** The names along an absolute path. A URI gives them as UTF-8 even where the JVM's locale is plain ASCII. */
    static List<String> names(Path path) {
        return Arrays.stream(path.toUri().getPath().split("/", -1))
                .filter(name -> !name.isEmpty())
                .toList();
    }

    static String name(Path path) {
        List<String> names = names(path.toAbsolutePath());
        return names.isEmpty() ? "" : names.get(names.size() - 1);
    }

    /** Whether a path ends in these names, in the same letter case. */
    static boolean endsExactly(Path path, List<String> steps) {
        List<String> names = names(path);
        return composed(String.join("/", names)).endsWith(composed(String.join("/", steps)));
    }

    /** The files that some steps lead to from a folder. A name spelled exactly wins over others. */
    List<Path> follow(Path folder, List<String> steps) {
        List<Path> reached = List.of(folder);
        for (String step : steps) {
            List<Path> next = new ArrayList<>();
            for (Path path : reached) {
                next.addAll(list(path).getOrDefault(folded(step), List.of()));
            }
            List<Path> exact =
                    next.stream().filter(path -> name(path).equals(step)).toList();
            reached = exact.isEmpty() ? next : exact;
        }
        return reached.stream().filter(Files::isRegularFile).toList();
    }

    /** The files under a folder that match most of the steps from the end, and of those the least deep. */
    List<Path> search(Path folder, List<String> steps) {
        for (int first = Math.max(0, steps.size() - MOST_LEVELS); first < steps.size(); first++) {
            List<Path> matches = new ArrayList<>();
            for (Path start : foldersUnder(folder)) {
                if (!matches.isEmpty()
                        && start.getNameCount() + steps.size() - first
                                > matches.get(0).getNameCount()) {
                    break;
                }
                matches.addAll(follow(start, steps.subList(first, steps.size())));
            }
            if (!matches.isEmpty()) {
                return matches;
            }
        }
        return List.of();
    }

    List<Path> filesUnder(Path folder) {
        return foldersUnder(folder).stream()
                .flatMap(this::entries)
                .filter(Files::isRegularFile)
                .toList();
    }

    /** A folder and those in it, level by level. */
    private List<Path> foldersUnder(Path top) {
        return trees.computeIfAbsent(top, unused -> {
            List<Path> found = new ArrayList<>(List.of(top));
            int files = 0;
            for (int i = 0; i < found.size(); i++) {
                Path folder = found.get(i);
                files += list(folder).size();
                if (files > MOST_FILES) {
                    return found.subList(0, i + 1);
                }
                if (folder.getNameCount() - top.getNameCount() < MOST_LEVELS - 1) {
                    entries(folder)
                            .filter(path -> Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS))
                            .forEach(found::add);
                }
            }
            return found;
        });
    }

    private Stream<Path> entries(Path folder) {
        return list(folder).values().stream().flatMap(List::stream);
    }

    private Map<String, List<Path>> list(Path folder) {
        return folders.computeIfAbsent(folder, unused -> {
            Map<String, List<Path>> byName = new TreeMap<>();
            try (Stream<Path> entries = Files.list(folder)) {
                for (Path entry : entries.sorted().toList()) {
                    String name = folded(name(entry));
                    if (!name.startsWith(".")) {
                        byName.computeIfAbsent(name, key -> new ArrayList<>()).add(entry);
                    }
                }
            } catch (IOException notAFolderOrNotOurs) {
                return Map.of();
            }
            return byName;
        });
    }

    private static String folded(String name) {
        return composed(name).toLowerCase(Locale.ROOT);
    }

    /** macOS stores an accent apart from its letter. */
    private static String composed(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC);
    }
}
