package easel.build;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import easel.build.CompiledUnits.Unit;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import javax.lang.model.element.Name;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** Finds the classes that each Java file cannot be compiled without. Class files do not tell, as constants are copied. */
final class SourceUses extends TreePathScanner<@Nullable Void, @Nullable Void> {
    private final Trees trees;
    private final Set<Name> typeNames;
    private final Set<String> used = new TreeSet<>();

    private SourceUses(JavacTask task, Set<Name> typeNames) {
        trees = Trees.instance(task);
        this.typeNames = typeNames;
    }

    /** Takes sources that have been analyzed, and those that were compiled before. Gives classes' internal names. */
    static Map<Path, Set<String>> of(JavacTask task, Map<Path, CompilationUnitTree> units, Collection<Unit> kept) {
        Set<Name> typeNames = new HashSet<>();
        for (CompilationUnitTree unit : units.values()) {
            for (Tree type : unit.getTypeDecls()) {
                if (type instanceof ClassTree declared) {
                    typeNames.add(declared.getSimpleName());
                }
            }
        }
        kept.stream()
                .flatMap(unit -> unit.classes().stream())
                .forEach(name -> typeNames.add(task.getElements().getName(name.substring(name.lastIndexOf('/') + 1))));
        Map<Path, Set<String>> uses = new HashMap<>();
        units.forEach((file, unit) -> {
            SourceUses scanner = new SourceUses(task, typeNames);
            scanner.scan(unit, null);
            uses.put(file, scanner.used);
        });
        return uses;
    }

    @Override
    public @Nullable Void visitIdentifier(IdentifierTree name, @Nullable Void unused) {
        look(name.getName());
        return null;
    }

    @Override
    public @Nullable Void visitMemberSelect(MemberSelectTree name, @Nullable Void unused) {
        look(name.getIdentifier());
        return super.visitMemberSelect(name, null);
    }

    private void look(Name name) {
        if (typeNames.contains(name) && trees.getElement(getCurrentPath()) instanceof TypeElement type) {
            used.add(type.getQualifiedName().toString().replace('.', '/'));
        }
    }
}
