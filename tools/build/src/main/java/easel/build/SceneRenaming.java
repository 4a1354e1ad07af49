package easel.build;

import java.util.Collection;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.lang.model.SourceVersion;

/** Gives a scene's class and package new names, so that a copy is never mistaken for its original. */
final class SceneRenaming {
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\d]+");
    /** Comments and literals, where the class's name is only a word. */
    private static final String NOT_CODE =
            "//.*|/\\*(?s:.*?)\\*/|\"\"\"(?s:.*?)\"\"\"|\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|'(?:[^'\\\\]|\\\\.)'";

    /** Libraries' packages, and the name of a folder that builds leave out. */
    private static final Set<String> TAKEN_PACKAGES = Set.of("easel", "java", "javax", "org", "target");

    /** What a project's test imports. */
    private static final Set<String> TAKEN_CLASSES = Set.of("Shot", "Test");

    private final String className;
    private final String javaPackage;
    private final String oldName;
    private final Pattern oldNames;

    /** Chooses names after a title, such as {@code MyScene} for {@code my scene}, that the sources and the shared files do not use already. */
    SceneRenaming(SceneSource scene, String title, Collection<String> sources, Collection<String> sharedFiles) {
        oldName = SceneSource.simpleName(scene.file());
        String name = WORD.matcher(FileTree.composed(title).replaceAll("['’]", ""))
                .results()
                .map(word -> word.group().substring(0, 1).toUpperCase(Locale.ROOT)
                        + word.group().substring(1))
                .collect(Collectors.joining());
        name = SourceVersion.isIdentifier(name) ? name : "Scene" + name;
        String code = String.join("\n", sources).replaceAll(NOT_CODE, " ");
        while (!name.equals(oldName) && (mentions(code, name) || TAKEN_CLASSES.contains(name))) {
            name += "Scene";
        }
        className = name;
        String lower = name.toLowerCase(Locale.ROOT);
        boolean taken =
                TAKEN_PACKAGES.contains(lower) || sharedFiles.stream().anyMatch(file -> file.startsWith(lower + "/"));
        String free = SourceVersion.isName(lower) && !taken ? lower : lower + "scene";
        javaPackage = scene.javaPackage().isEmpty() ? "" : free;
        oldNames = Pattern.compile(NOT_CODE + "|(?<![\\w.])(?<type>" + Pattern.quote(oldName) + ")\\b"
                + "|(?<=\\b(?:package|import|static)\\s)(?<package>" + Pattern.quote(scene.javaPackage())
                + ")(?<nested>\\."
                + Pattern.quote(oldName) + ")?(?=[.;])");
    }

    String className() {
        return className;
    }

    String javaPackage() {
        return javaPackage;
    }

    /** A Java source with the new names. */
    String applyTo(String source) {
        Matcher found = oldNames.matcher(source);
        return found.replaceAll(match -> {
            if (found.group("type") != null) {
                return className;
            }
            if (found.group("package") != null) {
                return found.group("nested") == null ? javaPackage : javaPackage + "." + className;
            }
            return Matcher.quoteReplacement(
                    match.group().replace("{@link " + oldName + "}", "{@link " + className + "}"));
        });
    }

    private static boolean mentions(String code, String name) {
        return WORD.matcher(code).results().anyMatch(word -> word.group().equals(name));
    }
}
