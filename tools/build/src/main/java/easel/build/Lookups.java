package easel.build;

import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;

/**
 * Where a build has looked for shared code, whether it then failed or not. While nothing changes there, another build
 * finds the same.
 *
 * @param trees the shared folders that it has used, each with all that is below it
 * @param places the files that it has read, the folders that it has listed, and those that it has tried and not found
 */
public record Lookups(Set<Path> trees, Set<Path> places) {
    /** Empty, for a build to fill. */
    public Lookups() {
        this(new TreeSet<>(), new TreeSet<>());
    }
}
