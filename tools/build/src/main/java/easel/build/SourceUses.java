package easel.build;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.Name;
import org.jspecify.annotations.Nullable;

/** Finds the Java files that a scene cannot be compiled without. Class files do not tell, as constants are copied. */
final class SourceUses extends TreePathScanner<@Nullable Void, @Nullable Void> {
    private final Trees trees;
    private final Map<Element, CompilationUnitTree> declarations = new HashMap<>();
    private final Set<Name> typeNames = new HashSet<>();
    private final List<CompilationUnitTree> used = new ArrayList<>();

    private SourceUses(JavacTask task) {
        trees = Trees.instance(task);
    }

    /** Takes sources that have been analyzed. */
    static Set<Path> of(JavacTask task, Iterable<? extends CompilationUnitTree> units, String sceneClass) {
        SourceUses uses = new SourceUses(task);
        for (CompilationUnitTree unit : units) {
            for (Tree type : unit.getTypeDecls()) {
                if (type instanceof ClassTree declared) {
                    uses.declarations.put(uses.trees.getElement(new TreePath(new TreePath(unit), type)), unit);
                    uses.typeNames.add(declared.getSimpleName());
                }
            }
        }
        uses.note(task.getElements().getTypeElement(sceneClass));
        Set<Path> files = new LinkedHashSet<>();
        for (int i = 0; i < uses.used.size(); i++) {
            files.add(Path.of(uses.used.get(i).getSourceFile().toUri()));
            uses.scan(uses.used.get(i), null);
        }
        return files;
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
        if (typeNames.contains(name)) {
            note(trees.getElement(getCurrentPath()));
        }
    }

    private void note(@Nullable Element type) {
        CompilationUnitTree unit = declarations.get(type);
        if (unit != null && !used.contains(unit)) {
            used.add(unit);
        }
    }
}
