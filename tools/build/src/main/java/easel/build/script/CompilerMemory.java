package easel.build.script;

import easel.web.Entry;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.teavm.backend.javascript.JavaScriptTarget;
import org.teavm.cache.CacheStatus;
import org.teavm.cache.InMemoryMethodNodeCache;
import org.teavm.cache.InMemoryProgramCache;
import org.teavm.cache.InMemorySymbolTable;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderSource;
import org.teavm.model.MethodReference;
import org.teavm.model.ReferenceCache;
import org.teavm.vm.TeaVM;

/** What TeaVM made of the libraries in earlier compilations, so that only the scene's own classes are done again. */
final class CompilerMemory implements CacheStatus {
    final ReferenceCache references = new ReferenceCache();

    private final Map<String, Optional<ClassHolder>> library = new HashMap<>();
    /** The classes whose methods, as far as they are in the caches, are still right. */
    private final Set<String> current = new HashSet<>();

    private final InMemoryProgramCache programs;
    private final InMemoryMethodNodeCache trees;

    CompilerMemory() {
        InMemorySymbolTable symbols = new InMemorySymbolTable();
        InMemorySymbolTable files = new InMemorySymbolTable();
        InMemorySymbolTable variables = new InMemorySymbolTable();
        programs = new InMemoryProgramCache(references, symbols, files, variables);
        trees = new InMemoryMethodNodeCache(references, symbols, files, variables);
    }

    /** Looks for each of the libraries' classes only once, even one that is not there. TeaVM copies a class before it changes it. */
    ClassHolderSource remembering(ClassHolderSource source, SceneClasses classes) {
        return name -> {
            if (classes.isOwn(name)) {
                library.remove(name);
                current.remove(name);
                return source.get(name);
            }
            return library.computeIfAbsent(name, key -> Optional.ofNullable(source.get(key)))
                    .orElse(null);
        };
    }

    void lendTo(TeaVM vm, JavaScriptTarget target) {
        programs.discard();
        trees.discard();
        vm.setCacheStatus(this);
        vm.setProgramCache(programs);
        target.setAstCache(trees);
        // A method that is compiled now may be called virtually by a later version of the scene.
        vm.addVirtualMethods(method -> true);
    }

    /** Keeps the work of a compilation that has succeeded. */
    void commit() {
        programs.commit();
        trees.commit();
        current.addAll(library.keySet());
        // The plugin writes the scene's name into this one.
        current.remove(Entry.class.getName());
    }

    @Override
    public boolean isStaleClass(String name) {
        return !current.contains(name);
    }

    @Override
    public boolean isStaleMethod(MethodReference method) {
        return isStaleClass(method.getClassName());
    }
}
