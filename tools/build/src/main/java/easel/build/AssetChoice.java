package easel.build;

import easel.gl.Spelling;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Chooses the files of a scene's manifest. Whatever is chosen is published with the scene's page. */
final class AssetChoice {
    /** Sources and the copies that editors keep of them, reference pictures, and what file managers leave behind. */
    private static final Pattern NOT_AN_ASSET = Pattern.compile(
            "(?is).*\\.(java|class|vert|frag|glsl|iml)([.#].*)?|.*~|(.*/)?(reference\\.png|pom\\.xml|thumbs\\.db|desktop\\.ini)");

    private AssetChoice() {}

    /**
     * The scene's own files, then the shared ones that it names.
     *
     * @param literals the strings in its Java; one that names a shared folder brings in all of that folder
     */
    static SortedMap<String, Path> of(
            SortedMap<String, Path> own, SortedMap<String, Path> shared, Collection<String> literals) {
        SortedMap<String, Path> chosen = new TreeMap<>();
        for (String literal : literals) {
            String name = FileTree.composed(literal).replace('\\', '/');
            String folder = name.endsWith("/") ? name : name + "/";
            chosen.putAll(shared.subMap(folder, folder + Character.MAX_VALUE));
            String file = own.containsKey(name) || shared.containsKey(name) ? name : probablyMeant(name, shared);
            if (shared.containsKey(file)) {
                chosen.put(file, shared.get(file));
            }
        }
        chosen.putAll(own);
        chosen.keySet().removeIf(name -> NOT_AN_ASSET.matcher(name).matches());
        return chosen;
    }

    /** A misspelled name brings in the file that was meant, so that the failing load can suggest it. */
    private static String probablyMeant(String name, SortedMap<String, Path> shared) {
        int dot = name.lastIndexOf('.');
        if (dot < 1) {
            return name;
        }
        String extension = name.substring(dot).toLowerCase(Locale.ROOT);
        List<String> alike = shared.keySet().stream()
                .filter(known -> known.toLowerCase(Locale.ROOT).endsWith(extension))
                .toList();
        String nearest = Spelling.nearest(name, alike);
        return nearest == null ? name : nearest;
    }
}
