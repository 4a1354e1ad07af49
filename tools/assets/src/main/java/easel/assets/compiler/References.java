package easel.assets.compiler;

import easel.common.RelativeNames;
import easel.gl.Spelling;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the files that one model refers to, as its author meant them, and only within the folders allowed. A reference
 * is never handed to the operating system: it is matched against those folders' listings, so every system agrees.
 */
final class References {
    /**
     * Where a reference leads.
     *
     * @param file the file, or null if none may be used
     * @param remark how the reference was fixed or why it failed, reading on from it; null if it was right
     */
    record Target(@Nullable Path file, @Nullable String remark) {}

    private final Path folder;
    private final boolean blend;
    private final List<Path> roots;
    private final Listings listings = new Listings();

    /** The model's own folder is allowed, as well as the roots. */
    References(Path model, List<Path> roots) {
        folder = model.toAbsolutePath().normalize().resolve("..").normalize();
        blend = AssetKind.extension(Listings.name(model)).equals("blend");
        this.roots = new ArrayList<>();
        for (Path root : roots) {
            if (Files.isDirectory(root)) {
                this.roots.add(root.toAbsolutePath().normalize());
            }
        }
        this.roots.add(folder);
    }

    Target find(String reference) {
        // Blender starts a path with two slashes to say that it is relative to the model.
        String written = withForwardSlashes(blend ? reference.replaceFirst("^//", "") : reference);
        List<String> spellings = List.of(written, unescaped(written));
        for (String spelling : spellings) {
            List<Path> matches = follow(folder, spelling);
            if (!matches.isEmpty()) {
                return choose(matches, !Listings.endsExactly(matches.get(0), steps(List.of(), spelling)));
            }
        }
        for (String spelling : spellings) {
            List<Path> matches = lookElsewhere(spelling);
            if (!matches.isEmpty()) {
                return choose(matches, true);
            }
        }
        return new Target(null, whyMissing(spellings.get(1)));
    }

    static String withForwardSlashes(String reference) {
        String path = reference.strip().replace('\\', '/').replaceFirst("^\"(.*)\"$", "$1");
        return path.replaceFirst("^(\\./)*file://", "").replaceFirst("^(\\./)+", "");
    }

    /** glTF and Collada write references as URIs, with %20 for a space. */
    private static String unescaped(String path) {
        try {
            return URLDecoder.decode(path.replace("+", "%2B"), StandardCharsets.UTF_8);
        } catch (IllegalArgumentException notAUri) {
            return path;
        }
    }

    /** The names from the top of the file system down to where a path leads. */
    private static List<String> steps(List<String> start, String path) {
        boolean absolute = path.startsWith("/") || path.matches("(?s)[A-Za-z]:.*");
        List<String> steps = new ArrayList<>(absolute ? List.of() : start);
        for (String step : path.split("/", -1)) {
            if (step.equals("..") && !steps.isEmpty()) {
                steps.remove(steps.size() - 1);
            } else if (!step.isEmpty() && !step.equals(".") && !step.equals("..")) {
                steps.add(step);
            }
        }
        return steps;
    }

    private List<Path> follow(Path from, String path) {
        List<String> steps = steps(Listings.names(from), path);
        Path root = rootOf(steps);
        return root == null
                ? List.of()
                : listings.follow(root, steps.subList(Listings.names(root).size(), steps.size()));
    }

    /** The innermost allowed folder that the steps lead into. */
    private @Nullable Path rootOf(List<String> steps) {
        Path innermost = null;
        for (Path root : roots) {
            List<String> names = Listings.names(root);
            if (steps.size() >= names.size()
                    && steps.subList(0, names.size()).equals(names)
                    && (innermost == null || root.startsWith(innermost))) {
                innermost = root;
            }
        }
        return innermost;
    }

    /** By name in the model's folder; from each root; then by name beside the model's folder, as in source/x.fbx. */
    private List<Path> lookElsewhere(String path) {
        List<String> steps = steps(List.of(), path);
        List<Path> matches = listings.search(folder, steps);
        for (int i = 0; matches.isEmpty() && i < roots.size(); i++) {
            matches = follow(roots.get(i), path);
        }
        if (matches.isEmpty() && !steps.isEmpty()) {
            matches = follow(folder, "../textures/" + steps.get(steps.size() - 1));
        }
        return matches;
    }

    private Target choose(List<Path> matches, boolean fixed) {
        Path file = matches.get(0);
        if (matches.size() > 1) {
            return new Target(
                    null,
                    "could be \"" + shown(file) + "\" or \"" + shown(matches.get(1)) + "\". Rename or remove one.");
        }
        if (!isReallyInside(file)) {
            return new Target(null, "is a link that leads outside the folders that a model may use. Copy the file in.");
        }
        return new Target(file, fixed ? "was taken to mean \"" + shown(file) + "\"." : null);
    }

    private boolean isReallyInside(Path file) {
        try {
            Path real = file.toRealPath();
            for (Path root : roots) {
                if (real.startsWith(root.toRealPath())) {
                    return true;
                }
            }
            return false;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private String whyMissing(String path) {
        List<String> steps = steps(Listings.names(folder), path);
        if (rootOf(steps) == null) {
            return "is missing: it lies outside the folders that a model may use (its own, its scene's and"
                    + " samples/assets), and they hold no file of that name. Copy it beside the model.";
        }
        List<String> present =
                listings.filesUnder(folder).stream().map(Listings::name).toList();
        String nearest = steps.isEmpty() ? null : Spelling.nearest(steps.get(steps.size() - 1), present);
        return "is missing: the model's folder holds no such file."
                + (nearest == null ? "" : " The nearest name there is \"" + nearest + "\".");
    }

    private String shown(Path file) {
        return RelativeNames.of(folder, file);
    }
}
