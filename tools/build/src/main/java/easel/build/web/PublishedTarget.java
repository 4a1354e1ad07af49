package easel.build.web;

import easel.web.Bounds;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.teavm.backend.javascript.JavaScriptTarget;
import org.teavm.backend.javascript.TeaVMJavaScriptHost;
import org.teavm.dependency.DependencyAnalyzer;
import org.teavm.model.BasicBlock;
import org.teavm.model.ElementModifier;
import org.teavm.model.Instruction;
import org.teavm.model.ListableClassHolderSource;
import org.teavm.model.MethodReader;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.instructions.ArrayLengthInstruction;
import org.teavm.model.instructions.BoundCheckInstruction;
import org.teavm.model.instructions.CastInstruction;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.optimization.InliningFilterFactory;
import org.teavm.vm.TeaVM;
import org.teavm.vm.TeaVMTargetController;

/**
 * Strict mode for a published script. A scene gets Java's null, index and cast checks. The layers beneath it
 * that check their arguments themselves get none: there, a second check on every step only costs size and time. It names
 * its superclass's interface again because plugins find a target by the interfaces that its own class declares.
 */
final class PublishedTarget extends JavaScriptTarget implements TeaVMJavaScriptHost {
    private static final Set<String> SELF_CHECKING =
            Set.of("easel", "easel.gl", "easel.gl.checked", "easel.gl.state", "easel.tweak", "easel.web.gl");

    /** These keep their index and cast checks. A null still stops them, with the browser's error for Java's. */
    private static final Pattern LIBRARY = Pattern.compile(
            "org\\.teavm\\.|org\\.joml\\.|easel\\.(assets|camera|debug|input|mesh|model|script|text|web)\\.");

    private static final MethodReference CHECK_INDEX =
            new MethodReference(Bounds.class, "check", int.class, int.class, int.class);

    private @Nullable TeaVM vm;
    private @Nullable TeaVMTargetController compiler;
    private @Nullable UnusedConstants unusedConstants;

    /** Names the compiler that this is the target of. */
    void serve(TeaVM owner) {
        vm = owner;
    }

    @Override
    public void contributeDependencies(DependencyAnalyzer dependencies) {
        super.contributeDependencies(dependencies);
        dependencies.linkMethod(CHECK_INDEX).use();
    }

    /** TeaVM calls this once it knows what is reachable. */
    @Override
    public void setController(TeaVMTargetController controller) {
        super.setController(controller);
        compiler = controller;
        unusedConstants = new UnusedConstants(controller.getDependencyInfo(), controller.getUnprocessedClassSource());
    }

    /** TeaVM asks for this once, after the last {@link #beforeInlining} and just before it inlines. */
    @Override
    public InliningFilterFactory getInliningFilter() {
        ListableClassHolderSource linked =
                (ListableClassHolderSource) Objects.requireNonNull(vm).getWrittenClasses();
        new Flattening(linked, Objects.requireNonNull(compiler)).apply();
        return caller -> callee -> !Flattening.staysApart(linked.resolve(callee));
    }

    /** Both kinds of check go in before inlining, while it is still known whose code is whose. */
    @Override
    public void beforeInlining(Program program, MethodReader method) {
        String owner = method.getOwnerName();
        if (compiler != null
                && unusedConstants != null
                && owner.startsWith("easel.")
                && method.getName().equals("<clinit>")
                && compiler.getUnprocessedClassSource().get(owner).hasModifier(ElementModifier.ENUM)) {
            unusedConstants.removeFrom(program);
        }
        if (SELF_CHECKING.contains(owner.substring(0, Math.max(0, owner.lastIndexOf('.'))))) {
            trustCasts(program);
        } else {
            if (!LIBRARY.matcher(owner).lookingAt()) {
                super.beforeInlining(program, method);
            }
            super.beforeOptimizations(program, method);
            readLengthsInPlace(program);
        }
    }

    @Override
    public void beforeOptimizations(Program program, MethodReader method) {
        // The index checks are in place already.
    }

    /** TeaVM's own check reads the lengths of all kinds of array at one place, which a browser then cannot optimize. */
    private static void readLengthsInPlace(Program program) {
        for (BasicBlock block : program.getBasicBlocks()) {
            for (Instruction instruction : block) {
                if (instruction instanceof BoundCheckInstruction check && check.getArray() != null) {
                    ArrayLengthInstruction length = new ArrayLengthInstruction();
                    length.setArray(check.getArray());
                    length.setReceiver(program.createVariable());
                    check.insertPrevious(length);
                    InvokeInstruction call = new InvokeInstruction();
                    call.setType(InvocationType.SPECIAL);
                    call.setMethod(CHECK_INDEX);
                    call.setArguments(check.getIndex(), length.getReceiver());
                    call.setReceiver(check.getReceiver());
                    check.replace(call);
                }
            }
        }
    }

    private static void trustCasts(Program program) {
        for (BasicBlock block : program.getBasicBlocks()) {
            for (Instruction instruction : block) {
                if (instruction instanceof CastInstruction cast) {
                    cast.setWeak(true);
                }
            }
        }
    }
}
