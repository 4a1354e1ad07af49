package easel.build.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import easel.build.Checkout;
import easel.gl.Gl;
import easel.web.WebBackend;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.teavm.vm.TeaVM;

/** Gives scripts, and compiles one only when the content that it is made from is new. Processes may share a folder. */
public final class ScriptCache {
    private static final int SCRIPTS_KEPT = 400;

    private final Path folder;
    private final Consumer<Flavor> beforeCompiling;

    /** Keeps scripts in a subfolder of {@code cache}, and calls {@code beforeCompiling} when it has to make one. */
    public ScriptCache(Path cache, Consumer<Flavor> beforeCompiling) {
        this.folder = cache.resolve("web");
        this.beforeCompiling = beforeCompiling;
    }

    /** Uses the checkout's cache, quietly. */
    public ScriptCache() {
        this(Checkout.locate().cache(), flavor -> {});
    }

    /**
     * The script for a recipe.
     *
     * @throws easel.build.BuildException with the scene's lines, for Java that a browser cannot run
     */
    public Script get(ScriptRecipe recipe) throws IOException {
        Path entry = folder.resolve(fingerprint(recipe));
        if (Files.isDirectory(entry)) {
            Files.setLastModifiedTime(entry, FileTime.from(Instant.now()));
            return new Script(entry);
        }
        beforeCompiling.accept(recipe.flavor());
        try (TemporaryFolder work = TemporaryFolder.in(folder)) {
            ScriptCompiler.compile(recipe, work.path());
            try {
                Files.move(work.path(), entry, StandardCopyOption.ATOMIC_MOVE);
            } catch (IOException e) {
                if (!Files.isDirectory(entry)) { // Unless another process has just made the same script.
                    throw e;
                }
            }
        }
        removeLeastRecent();
        return new Script(entry);
    }

    private static String fingerprint(ScriptRecipe recipe) throws IOException {
        Hasher hasher = Hashing.murmur3_128().newHasher();
        hasher.putString(recipe.flavor() + " " + recipe.properties(), UTF_8);
        // The versions of TeaVM and JOML are in the names of their jars.
        for (Class<?> type : List.of(TeaVM.class, Matrix4f.class)) {
            hasher.putString(Checkout.codeOf(type).getFileName().toString(), UTF_8);
        }
        for (Class<?> type : List.of(Gl.class, WebBackend.class, ScriptCompiler.class)) {
            addContent(hasher, Checkout.codeOf(type));
        }
        for (Path root : recipe.classPath()) {
            addContent(hasher, root);
        }
        return hasher.hash().toString();
    }

    private static void addContent(Hasher hasher, Path root) throws IOException {
        try (Stream<Path> files = Files.walk(root)) {
            for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                byte[] bytes = Files.readAllBytes(file);
                hasher.putString(root.relativize(file).toString(), UTF_8)
                        .putInt(bytes.length)
                        .putBytes(bytes);
            }
        }
    }

    private void removeLeastRecent() throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            entries.map(Path::toFile)
                    .map(entry -> new Use(entry.toPath(), entry.lastModified()))
                    .sorted(Comparator.comparingLong(Use::time).reversed())
                    .skip(SCRIPTS_KEPT)
                    .forEach(old -> new TemporaryFolder(old.entry()).close());
        }
    }

    private record Use(Path entry, long time) {}
}
