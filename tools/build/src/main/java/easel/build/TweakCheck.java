package easel.build;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import easel.Tweak;
import easel.tweak.TweakFields;
import easel.tweak.TweakMethods;
import java.lang.reflect.Modifier;
import java.util.Objects;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.TypeKind;
import javax.tools.Diagnostic;
import org.jspecify.annotations.Nullable;

/** Makes a {@code @Tweak} that cannot work an error of the compiler's, at its line. */
final class TweakCheck extends TreePathScanner<@Nullable Void, CompilationUnitTree> {
    private final JavacTask task;
    private final Trees trees;

    private TweakCheck(JavacTask task) {
        this.task = task;
        trees = Trees.instance(task);
    }

    /** Checks sources that have been analyzed. */
    static void run(JavacTask task, Iterable<? extends CompilationUnitTree> units) {
        units.forEach(unit -> new TweakCheck(task).scan(unit, unit));
    }

    @Override
    public @Nullable Void visitVariable(VariableTree variable, CompilationUnitTree unit) {
        Element field = trees.getElement(getCurrentPath());
        Tweak tweak = field != null && field.getKind().isField() ? field.getAnnotation(Tweak.class) : null;
        if (field != null && tweak != null) {
            Element type = task.getTypes().asElement(field.asType());
            String objection = TweakFields.objection(
                    field.getSimpleName().toString(),
                    type != null ? type.toString() : field.asType().toString(),
                    type != null && type.getKind() == ElementKind.ENUM,
                    modifiersOf(field),
                    tweak);
            if (objection != null) {
                trees.printMessage(Diagnostic.Kind.ERROR, objection, variable, unit);
            }
        }
        return super.visitVariable(variable, unit);
    }

    @Override
    public @Nullable Void visitMethod(MethodTree tree, CompilationUnitTree unit) {
        if (trees.getElement(getCurrentPath()) instanceof ExecutableElement method
                && method.getAnnotation(Tweak.class) != null) {
            ElementKind owner =
                    Objects.requireNonNull(method.getEnclosingElement()).getKind();
            String objection = owner.isInterface() || owner == ElementKind.ENUM
                    ? "@Tweak method " + tree.getName() + " is in an interface or an enum, where the inspector does"
                            + " not look. Put @Tweak on a method of a class."
                    : TweakMethods.objection(
                            tree.getName().toString(),
                            method.getParameters().size(),
                            method.getReturnType().getKind() == TypeKind.VOID,
                            modifiersOf(method),
                            method.getAnnotation(Tweak.class));
            if (objection != null) {
                trees.printMessage(Diagnostic.Kind.ERROR, objection, tree, unit);
            }
        }
        return super.visitMethod(tree, unit);
    }

    private static int modifiersOf(Element member) {
        return (member.getModifiers().contains(javax.lang.model.element.Modifier.STATIC) ? Modifier.STATIC : 0)
                | (member.getModifiers().contains(javax.lang.model.element.Modifier.FINAL) ? Modifier.FINAL : 0);
    }
}
