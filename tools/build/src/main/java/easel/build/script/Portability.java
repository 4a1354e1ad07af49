package easel.build.script;

import easel.build.BuildException;
import easel.build.BuiltScene;
import easel.build.Checkout;
import easel.common.CacheFolder;
import easel.common.Fingerprint;
import easel.gl.Exam;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Says where a scene's Java will not work in a browser, works differently there, or makes the page much larger. Each
 * message starts with the scene's file and line, and ends with the portable replacement. An exam gets no hints.
 */
public final class Portability {
    private static final String MISSING = "missing";
    private static final String OTHERS = "others";
    private static final String SEPARATOR = "\0";

    private final CacheFolder entries;

    /** Keeps what it finds in a subfolder of {@code cache}, so that an unchanged scene is not read again. */
    public Portability(Path cache) {
        entries = new CacheFolder(cache.resolve("portability"));
    }

    /**
     * The quick look, which compiles nothing: it holds the scene's class files against TeaVM's class library. It cannot
     * tell whether a line is ever reached, so even what a browser lacks is only a hint.
     */
    public List<String> hints(BuiltScene scene) throws IOException {
        Path found = look(scene);
        return Stream.concat(read(found.resolve(MISSING)).stream(), read(found.resolve(OTHERS)).stream())
                .toList();
    }

    /**
     * The full check: compiles the scene's script, or finds it compiled.
     *
     * @param hints hears of the lines that do compile, but work differently or are costly
     * @throws BuildException with each line that a browser cannot run
     */
    public Script compile(BuiltScene scene, Flavor flavor, ScriptCache scripts, Consumer<String> hints)
            throws IOException {
        return compile(ScriptRecipe.page(scene, flavor), scripts, hints);
    }

    /** The same, for any script that is made from a scene. */
    public Script compile(ScriptRecipe recipe, ScriptCache scripts, Consumer<String> hints) throws IOException {
        Path found = look(Objects.requireNonNull(recipe.scene()));
        read(found.resolve(OTHERS)).forEach(hints);
        try {
            return scripts.get(recipe);
        } catch (BuildException refusal) {
            // TeaVM reads a method only as far as its first error, and nobody wants to find them one at a time.
            String errors = String.valueOf(refusal.getMessage());
            Stream<String> further = read(found.resolve(MISSING)).stream()
                    .filter(hint -> !errors.contains(hint.substring(0, hint.indexOf(": hint: ") + 1)));
            throw new BuildException(
                    Stream.concat(Stream.of(errors), further).collect(Collectors.joining("\n")), refusal);
        }
    }

    private Path look(BuiltScene scene) throws IOException {
        String key =
                Fingerprint.of(scene.folder().toString(), List.of(scene.classes(), Checkout.codeOf(Portability.class)));
        return entries.entry(key, folder -> {
            LibraryUses uses = LibraryUses.in(scene);
            Files.writeString(folder.resolve(MISSING), String.join(SEPARATOR, uses.missing()));
            Files.writeString(folder.resolve(OTHERS), String.join(SEPARATOR, uses.others()));
        });
    }

    private static List<String> read(Path file) throws IOException {
        String text = Exam.isOn() ? "" : Files.readString(file);
        return text.isEmpty() ? List.of() : List.of(text.split(SEPARATOR, -1));
    }
}
