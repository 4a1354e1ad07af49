package easel.build.script;

import easel.web.Entry;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.teavm.ast.AsyncMethodNode;
import org.teavm.backend.javascript.JavaScriptTarget;
import org.teavm.cache.AstCacheEntry;
import org.teavm.cache.CacheStatus;
import org.teavm.cache.MethodNodeCache;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.ProgramCache;
import org.teavm.vm.TeaVM;

/**
 * What TeaVM made of the libraries' methods in earlier compilations, so that only the scene's own are done again. TeaVM's
 * own caches cannot serve: they store -0.0 as 0.
 */
final class CompilerMemory implements CacheStatus {
    /** The classes whose methods, as far as they are kept, are still right. */
    private final Set<String> current = new HashSet<>();

    private final Programs programs = new Programs();
    private final Trees trees = new Trees();

    void lendTo(TeaVM vm, JavaScriptTarget target, SceneClasses classes) {
        current.removeIf(classes::isOwn);
        programs.pending.clear();
        trees.pending.clear();
        vm.setCacheStatus(this);
        vm.setProgramCache(programs);
        target.setAstCache(trees);
        // A method that is compiled now may be called virtually by a later version of the scene.
        vm.addVirtualMethods(method -> true);
    }

    /** Keeps the work of a compilation that has succeeded. */
    void commit(TeaVM vm, SceneClasses classes) {
        current.addAll(vm.getClasses());
        current.removeIf(classes::isOwn);
        // The plugin writes the scene's name into this one.
        current.remove(Entry.class.getName());
        programs.commit(current);
        trees.commit(current);
    }

    @Override
    public boolean isStaleClass(String name) {
        return !current.contains(name);
    }

    @Override
    public boolean isStaleMethod(MethodReference method) {
        return isStaleClass(method.getClassName());
    }

    private record Kept<T>(T result, List<String> usedClasses) {}

    /** One kind of result for each method. */
    abstract static class Results<T> {
        final Map<MethodReference, Kept<T>> pending = new HashMap<>();
        private final Map<MethodReference, Kept<T>> kept = new HashMap<>();

        public @Nullable T get(MethodReference method, CacheStatus status) {
            Kept<T> found = kept.get(method);
            return found == null || found.usedClasses.stream().anyMatch(status::isStaleClass) ? null : found.result;
        }

        public void store(MethodReference method, T result, Supplier<String[]> usedClasses) {
            pending.put(method, new Kept<>(result, List.of(usedClasses.get())));
        }

        void commit(Set<String> classes) {
            kept.putAll(pending);
            kept.keySet().removeIf(method -> !classes.contains(method.getClassName()));
        }
    }

    private static final class Programs extends Results<Program> implements ProgramCache {}

    /** A page has no threads, so it has no asynchronous methods to keep. */
    private static final class Trees extends Results<AstCacheEntry> implements MethodNodeCache {
        @Override
        public @Nullable AsyncMethodNode getAsync(MethodReference method, CacheStatus status) {
            return null;
        }

        @Override
        public void storeAsync(MethodReference method, AsyncMethodNode node, Supplier<String[]> usedClasses) {}
    }
}
