package easel.web.teavm;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.teavm.backend.javascript.TeaVMJavaScriptHost;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.Instruction;
import org.teavm.model.ListableClassHolderSource;
import org.teavm.model.MethodReader;
import org.teavm.model.Program;
import org.teavm.model.instructions.CastInstruction;
import org.teavm.model.optimization.InliningFilterFactory;
import org.teavm.vm.TeaVM;
import org.teavm.vm.TeaVMTargetController;

/**
 * The target of a published script. A scene gets all of Java's checks. The layers beneath it that check their arguments
 * themselves get none: there, a second check on every step only costs size and time. With those checks, a frame of draws
 * takes 6% longer, or 14% with a uniform block for each, and a script is 5% larger.
 */
public final class PublishedTarget extends JavaTarget implements TeaVMJavaScriptHost {
    private static final Set<String> SELF_CHECKING =
            Set.of("easel", "easel.gl", "easel.gl.checked", "easel.gl.state", "easel.tweak", "easel.web.gl");

    /** These keep their index and cast checks. */
    private static final Pattern LIBRARY = Pattern.compile(
            "org\\.teavm\\.|org\\.joml\\.|easel\\.(assets|camera|debug|input|mesh|model|script|text|web)\\.");

    private @Nullable TeaVM vm;
    private @Nullable UnusedConstants unusedConstants;

    /** Takes a test for the names of the scene's own classes. */
    public PublishedTarget(Predicate<String> isOwn) {
        super(isOwn);
    }

    /** Names the compiler that this is the target of. */
    public void serve(TeaVM owner) {
        vm = owner;
    }

    @Override
    public List<ClassHolderTransformer> getTransformers() {
        List<ClassHolderTransformer> all = super.getTransformers();
        all.add(UnusedConstants::listOnDemand);
        return all;
    }

    @Override
    public void setController(TeaVMTargetController controller) {
        super.setController(controller);
        unusedConstants = new UnusedConstants(controller.getDependencyInfo(), controller.getUnprocessedClassSource());
    }

    /** TeaVM asks for this once, after the last {@link #beforeInlining} and just before it inlines. */
    @Override
    public InliningFilterFactory getInliningFilter() {
        ListableClassHolderSource linked =
                (ListableClassHolderSource) Objects.requireNonNull(vm).getWrittenClasses();
        new Flattening(linked, compiler()).apply();
        InliningFilterFactory allowed = super.getInliningFilter();
        return caller -> callee -> allowed.createFilter(caller).apply(callee) && !DrawPath.staysAFunction(callee);
    }

    @Override
    public void beforeInlining(Program program, MethodReader method) {
        String owner = method.getOwnerName();
        if (unusedConstants != null
                && method.getName().equals("<clinit>")
                && UnusedConstants.isEaselEnum(
                        compiler().getUnprocessedClassSource().get(owner))) {
            unusedConstants.removeFrom(program);
        }
        if (!checksArraysIn(owner)) {
            trustCasts(program);
        }
        super.beforeInlining(program, method);
    }

    @Override
    protected boolean checksArraysIn(String className) {
        return !SELF_CHECKING.contains(className.substring(0, Math.max(0, className.lastIndexOf('.'))));
    }

    @Override
    protected boolean checksNullsIn(String className) {
        return checksArraysIn(className) && !LIBRARY.matcher(className).lookingAt();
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
