package easel.build;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.SourceVersion;
import org.jspecify.annotations.Nullable;

/**
 * What can be told of a Java file from its text alone: at once, and even while it does not compile. Everyone's commands
 * read everyone's files, so no text may take these patterns more than linear time.
 */
final class JavaText {
    private static final int MOST_BASE_CLASSES = 8;
    private static final int MOST_SUPERTYPES = 3;
    private static final Pattern COMMENT = Pattern.compile("//.*|/\\*(?s:.*?)(\\*/|(\\z))");
    private static final Pattern PACKAGE = Pattern.compile("\\bpackage\\s+([^;\\s]+)\\s*;");
    private static final Pattern IMPORT = Pattern.compile("\\bimport\\s++(?:static\\s++)?([^;\\s]{1,500}+)\\s*+;");
    private static final Pattern FIRST_TYPE = Pattern.compile(
            "(?<abstract>\\babstract\\s[\\w\\s]{0,80})?\\b(?<kind>class|interface|record|enum)\\s(?<header>[^{]{0,2000})");
    private static final Pattern NAMES_SCENE = Pattern.compile("(?s)\\bimplements\\b.*\\bScene\\b");
    private static final Pattern SUPERTYPE = Pattern.compile("(?U)\\b(?:extends|implements)\\s+([\\w.]+)");
    private static final Pattern SCENES_CONSTRUCTOR =
            Pattern.compile("(?U)\\bpublic\\s++\\w++\\s*+\\(\\s*+(?:final\\s++)?(?:easel\\.)?Gpu\\s++\\w++\\s*+\\)");
    private static final Pattern SCENES_DRAW =
            Pattern.compile("(?U)\\bdraw\\s*+\\(\\s*+(?:easel\\.)?Frame\\s++\\w++\\s*+\\)");

    private final Path file;
    private final String code;

    JavaText(Path file, String text) {
        this.file = file;
        // A comment that is never closed stays, so that the scene is still found and javac can point at it.
        code = COMMENT.matcher(text).replaceAll(comment -> comment.group(2) == null ? " " : "$0");
    }

    /** Empty for none. */
    String javaPackage() {
        Matcher declared = PACKAGE.matcher(code);
        return declared.find() ? declared.group(1) : "";
    }

    /** As they are written, such as {@code engine.debug.*}. */
    List<String> imports() {
        return IMPORT.matcher(code).results().map(found -> found.group(1)).toList();
    }

    /** The folder from which its package leads to it, so that an import can find it; null if there is none. */
    @Nullable
    Path sourceRoot() {
        String name = javaPackage();
        Path root = file.getParent();
        if (root == null || !SourceVersion.isName(name) || !root.endsWith(name.replace('.', '/'))) {
            return null;
        }
        return root.resolve("../".repeat(name.split("\\.", -1).length)).normalize();
    }

    /** Whether it has a scene's constructor and {@code draw}, as a class does whose author forgot to implement Scene. */
    boolean resemblesScene() {
        Matcher type = FIRST_TYPE.matcher(code);
        return type.find()
                && type.group("abstract") == null
                && SCENES_CONSTRUCTOR.matcher(code).find()
                && SCENES_DRAW.matcher(code).find();
    }

    /** Whether its first class can be constructed and implements Scene, itself or through its supertypes. */
    boolean declaresScene() throws IOException {
        Matcher type = FIRST_TYPE.matcher(code);
        return type.find()
                && type.group("abstract") == null
                && !type.group("kind").equals("interface")
                && leadsToScene(
                        MOST_BASE_CLASSES, SCENES_CONSTRUCTOR.matcher(code).find());
    }

    /** Other folders are read only for a class with a scene's constructor, since most classes have a supertype. */
    private boolean leadsToScene(int basesLeft, boolean followsImports) throws IOException {
        Matcher type = FIRST_TYPE.matcher(code);
        if (!type.find()) {
            return false;
        }
        String header = type.group("header");
        if (NAMES_SCENE
                .matcher(type.group("kind").equals("interface") ? header.replace("extends", "implements") : header)
                .find()) {
            return true;
        }
        Matcher base = SUPERTYPE.matcher(header);
        for (int i = 0; basesLeft > 0 && i < MOST_SUPERTYPES && base.find(); i++) {
            Path found = file.resolveSibling(base.group(1) + ".java");
            if (!Files.isRegularFile(found) && followsImports) {
                found = imported(base.group(1));
            }
            if (found == null
                    ? base.group().startsWith("extends") && isImportedByName(base.group(1))
                    : Files.isRegularFile(found)
                            && new JavaText(found, SceneSource.text(found))
                                    .leadsToScene(basesLeft - 1, followsImports)) {
                return true;
            }
        }
        return false;
    }

    /** A base class that is missing, or in a jar, is taken for a scene's. The build then says if it is none. */
    private boolean isImportedByName(String type) {
        return imports().stream().anyMatch(name -> name.endsWith("." + type) && !SharedJava.isOfLibrary(name));
    }

    /** This only tells scenes from other classes. {@link SourceRoots} decides what a scene may be built from. */
    private @Nullable Path imported(String type) {
        List<String> names = new ArrayList<>(type.contains(".") ? List.of(type) : List.of());
        for (String name : imports()) {
            if (name.endsWith("." + type)) {
                names.add(0, name);
            } else if (name.endsWith(".*")) {
                names.add(name.replace("*", type));
            }
        }
        names.removeIf(name -> !SourceVersion.isName(name) || SharedJava.isOfLibrary(name));
        for (String name : names) {
            List<Path> roots = new ArrayList<>();
            for (Path above = file.toAbsolutePath().getParent(); above != null; above = above.getParent()) {
                roots.add(above);
            }
            Checkout.ofThisCode().ifPresent(checkout -> roots.add(checkout.samples()));
            for (Path root : roots) {
                Path found = root.resolve(name.replace('.', '/') + ".java");
                if (Files.isRegularFile(found)) {
                    return found;
                }
            }
        }
        return null;
    }
}
