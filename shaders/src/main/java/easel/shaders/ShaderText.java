package easel.shaders;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/**
 * One GLSL file as a build saw it, with all that it takes to build it again where there is no disk.
 *
 * @param name what the reader knows it as. No two files of a scene have the same one, and none tells where the scene lies
 * @param text what was compiled
 * @param catalogNames its names in the catalog; none for an include
 * @param leadsTo the name of the file that the build found for each of its {@code #include} and {@code // vertex:} lines
 */
public record ShaderText(String name, String text, List<String> catalogNames, Map<String, String> leadsTo) {
    /** The key in {@link #leadsTo} of the vertex shader that needs no naming. */
    static final String OWN_VERTEX = "";

    /** The key in {@link #leadsTo} of a name that is written in quotes, or else in angle brackets. */
    static String key(String written, boolean beside) {
        return (beside ? '"' : '<') + written;
    }

    /** The shaders that have some catalog names, and the files that they lead to. */
    public static List<ShaderText> neededFor(Collection<String> shaders, List<ShaderText> all) {
        List<ShaderText> needed = new ArrayList<>(all);
        needed.removeIf(file -> Collections.disjoint(file.catalogNames, shaders));
        for (int i = 0; i < needed.size(); i++) {
            Collection<String> next = needed.get(i).leadsTo.values();
            all.stream()
                    .filter(file -> next.contains(file.name) && !needed.contains(file))
                    .forEach(needed::add);
        }
        return all.stream().filter(needed::contains).toList();
    }
}
