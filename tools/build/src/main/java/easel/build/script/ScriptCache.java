package easel.build.script;

import easel.build.Checkout;
import easel.common.CacheFolder;
import easel.common.Fingerprint;
import easel.common.TemporaryFolder;
import easel.gl.Gl;
import easel.shaders.run.Interpreter;
import easel.tweak.Inspector;
import easel.web.WebBackend;
import easel.web.jdk.Jdk;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;
import org.teavm.vm.TeaVM;

/** Gives scripts, and compiles one only when the content that it is made from is new. Processes may share a folder. */
public final class ScriptCache {
    private final Path cache;
    private final Consumer<Flavor> beforeCompiling;
    /** One for each entry class, since TeaVM changes that class. */
    private @Nullable Map<String, CompilerMemory> memories;

    /** Keeps scripts in a subfolder of {@code cache}, and calls {@code beforeCompiling} when it has to make one. */
    public ScriptCache(Path cache, Consumer<Flavor> beforeCompiling) {
        this.cache = cache;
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
        return new Script(new CacheFolder(cache.resolve("web")).entry(keyOf(recipe), folder -> {
            beforeCompiling.accept(recipe.flavor());
            compile(recipe, folder);
        }));
    }

    /** Keeps the compiler's work on the libraries in memory from now on, for scripts that are not published. */
    public ScriptCache incremental() {
        memories = new ConcurrentHashMap<>();
        return this;
    }

    /** Compiles a script for nothing, to fill the memory and warm the compiler up. */
    public void rehearse(ScriptRecipe recipe) {
        try (TemporaryFolder scratch = TemporaryFolder.in(cache.resolve("web"))) {
            compile(recipe, scratch.path());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void compile(ScriptRecipe recipe, Path folder) throws IOException {
        try (ParsedLibrary library = ParsedLibrary.borrow(libraryFingerprint())) {
            if (memories == null || recipe.flavor() == Flavor.PUBLISHED) {
                ScriptCompiler.compile(recipe, folder, library, null);
                return;
            }
            CompilerMemory memory = memories.computeIfAbsent(recipe.entryClass(), entry -> new CompilerMemory());
            synchronized (memory) {
                ScriptCompiler.compile(recipe, folder, library, memory);
            }
        }
    }

    /** The folder that this keeps a subfolder in. */
    public Path cache() {
        return cache;
    }

    /** A name that changes with anything that a script is made from: the scene's classes, and Easel's. */
    public static String keyOf(ScriptRecipe recipe) throws IOException {
        return Fingerprint.of(
                recipe.flavor() + " " + recipe.properties() + " " + libraryFingerprint(), recipe.classPath());
    }

    private static String libraryFingerprint() throws IOException {
        // The versions of TeaVM and JOML are in the names of their jars.
        List<Path> versions = Stream.of(TeaVM.class, Matrix4f.class)
                .map(type -> Checkout.codeOf(type).getFileName())
                .toList();
        Stream<Path> library = Stream.of(
                        Gl.class, Inspector.class, Interpreter.class, WebBackend.class, ScriptCompiler.class)
                .map(Checkout::codeOf);
        return Fingerprint.of(versions + " " + Jdk.release(), library.toList());
    }
}
