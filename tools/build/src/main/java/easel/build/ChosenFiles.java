package easel.build;

import easel.shaders.SceneShaders;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The names in a scene's manifest, and their files. A running scene has one file for a name, whichever class asks. */
final class ChosenFiles {
    private final FileLookup lookup;
    private final Set<String> builtShaders;
    private final SortedMap<String, Optional<Path>> chosen = new TreeMap<>();
    /** For each name, a source file that loads it. */
    private final Map<String, Path> loaders = new HashMap<>();

    /** Takes the names of the shaders that have been built. Those from the library, for example, have no file here. */
    ChosenFiles(FileLookup lookup, Collection<String> builtShaders) {
        this.lookup = lookup;
        this.builtShaders = Set.copyOf(builtShaders);
    }

    /** Empty for a shader that only the shader build can find. */
    SortedMap<String, Optional<Path>> all() {
        return chosen;
    }

    /**
     * Chooses the file that a name means in a source file, if there is one.
     *
     * @param joined whether the name is put together, perhaps from parts that another class has passed
     * @param loaded whether the name may be loaded as it is. If not, it is only a part of a name, or no name at all.
     * @throws BuildException if it may be loaded, and means another file elsewhere
     */
    void choose(String name, Path user, boolean joined, boolean loaded) {
        Path file = lookup.find(name, user, joined);
        if (file == null
                && !builtShaders.contains(name)
                && !SceneShaders.libraryShaders().contains(name)) {
            return;
        }
        if (!loaded) {
            chosen.putIfAbsent(name, Optional.ofNullable(file));
            return;
        }
        Optional<Path> earlier = chosen.put(name, Optional.ofNullable(file));
        Path earlierUser = loaders.put(name, user);
        if (earlier != null && earlierUser != null && !earlier.equals(Optional.ofNullable(file))) {
            Path other = earlier.orElse(null);
            String meanings =
                    "means " + shown(file) + " here, but " + shown(other) + " in " + earlierUser.getFileName();
            throw clash(user, name, meanings, file, other);
        }
        Path own = lookup.own(name);
        if (joined && own != null && !own.equals(file)) {
            throw clash(user, name, "is put together here, and could mean " + shown(file) + " or " + own, file, own);
        }
    }

    private static String shown(@Nullable Path file) {
        return file == null ? "Easel's own shader" : file.toString();
    }

    private BuildException clash(Path user, String name, String meanings, @Nullable Path one, @Nullable Path other) {
        String fullName = lookup.fullNameOf(one) != null ? lookup.fullNameOf(one) : lookup.fullNameOf(other);
        return new BuildException(user + ": error: \"" + name + "\" " + meanings
                + ". A scene can have only one file of each name.\nTry: rename one of them"
                + (fullName == null ? "." : ", or load the shared one by its full name, \"" + fullName + "\"."));
    }
}
