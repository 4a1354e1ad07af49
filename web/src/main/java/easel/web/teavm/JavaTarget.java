package easel.web.teavm;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.teavm.backend.javascript.JavaScriptTarget;
import org.teavm.backend.javascript.TeaVMJavaScriptHost;
import org.teavm.dependency.DependencyAnalyzer;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.MethodReader;
import org.teavm.model.Program;
import org.teavm.model.optimization.InliningFilterFactory;
import org.teavm.vm.TeaVMTargetController;

/**
 * TeaVM's JavaScript target, held to the Java language: its arithmetic, its exceptions and its order of initialization.
 * It names its superclass's interface again because plugins find a target by the interfaces that its own class declares.
 */
public class JavaTarget extends JavaScriptTarget implements TeaVMJavaScriptHost {
    private final Predicate<String> isOwn;
    private @Nullable TeaVMTargetController compiler;

    /** Takes a test for the names of the scene's own classes. */
    public JavaTarget(Predicate<String> isOwn) {
        this.isOwn = isOwn;
        // Without it, a bad cast passes silently.
        setStrict(true);
    }

    @Override
    public List<ClassHolderTransformer> getTransformers() {
        List<ClassHolderTransformer> all = new ArrayList<>(super.getTransformers());
        all.add(new ClassInitialization(isOwn));
        all.add(new ImplicitExceptions());
        return all;
    }

    @Override
    public void contributeDependencies(DependencyAnalyzer dependencies) {
        super.contributeDependencies(dependencies);
        CheckInsertion.CALLED.forEach(method -> dependencies.linkMethod(method).use());
        ExactNumbers.CALLED.forEach(method -> dependencies.linkMethod(method).use());
        ImplicitExceptions.link(dependencies);
    }

    /** TeaVM calls this once it knows what is reachable. */
    @Override
    public void setController(TeaVMTargetController controller) {
        super.setController(controller);
        compiler = controller;
        CheckInsertion.addTo(this);
        ExactNumbers.addTo(this);
        ImplicitExceptions.addTo(this);
    }

    /** The compiler, once it knows what is reachable. */
    protected final TeaVMTargetController compiler() {
        return Objects.requireNonNull(compiler);
    }

    /** The checks go in before inlining, while it is still known whose code is whose. */
    @Override
    public void beforeInlining(Program program, MethodReader method) {
        String owner = method.getOwnerName();
        TryBlocks.copyVariables(program, method);
        if (checksArraysIn(owner)) {
            CheckInsertion.apply(program, isOwn.test(owner));
        }
        if (checksNullsIn(owner)) {
            NullChecks.apply(program);
        }
    }

    /** Whether a class's indices, sizes and divisors are checked. */
    protected boolean checksArraysIn(String className) {
        return true;
    }

    /** Whether a class's nulls are checked. If not, reading a field of one still throws the same exception. */
    protected boolean checksNullsIn(String className) {
        return true;
    }

    /** Inlined, the start of a class's initialization would be open to TeaVM's optimizer, which drops too many. */
    @Override
    public InliningFilterFactory getInliningFilter() {
        return caller -> callee -> !callee.getDescriptor().equals(ClassInitialization.INITIALIZE);
    }

    @Override
    public void beforeOptimizations(Program program, MethodReader method) {
        // TeaVM would add its own index checks here.
    }

    @Override
    public void afterOptimizations(Program program, MethodReader method) {
        ImplicitExceptions.removeMarks(program);
        TryBlocks.finishCopies(program);
        ExactNumbers.apply(program, method, compiler().getUnprocessedClassSource());
    }
}
