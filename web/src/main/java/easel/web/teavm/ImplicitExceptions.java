package easel.web.teavm;

import easel.web.language.BrowserErrors;
import easel.web.language.Checks;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.teavm.backend.javascript.TeaVMJavaScriptHost;
import org.teavm.backend.javascript.codegen.SourceWriter;
import org.teavm.backend.javascript.rendering.RenderingManager;
import org.teavm.common.Graph;
import org.teavm.dependency.DependencyAnalyzer;
import org.teavm.dependency.MethodDependency;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.TryCatchBlock;
import org.teavm.model.Variable;
import org.teavm.model.instructions.ArrayLengthInstruction;
import org.teavm.model.instructions.BinaryInstruction;
import org.teavm.model.instructions.CastInstruction;
import org.teavm.model.instructions.ConstructArrayInstruction;
import org.teavm.model.instructions.GetElementInstruction;
import org.teavm.model.instructions.GetFieldInstruction;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.optimization.VariableEscapeAnalyzer;
import org.teavm.model.optimization.VariableUsageGraphBuilder;
import org.teavm.model.util.DefinitionExtractor;
import org.teavm.vm.BuildTarget;
import org.teavm.vm.spi.AbstractRendererListener;

/**
 * Looks after the exceptions that no {@code throw} statement throws. TeaVM does not expect them in a {@code catch}, and so
 * would leave their names and methods out of the page. It also drops a step that could throw if its result is unused. Two calls that do
 * nothing prevent that, and are taken out again before the script is written.
 */
final class ImplicitExceptions implements ClassHolderTransformer {
    private static final List<Class<?>> THROWN = List.of(
            RuntimeException.class,
            NullPointerException.class,
            ClassCastException.class,
            ArrayIndexOutOfBoundsException.class,
            NegativeArraySizeException.class,
            ArrayStoreException.class,
            ArithmeticException.class,
            ExceptionInInitializerError.class,
            StackOverflowError.class,
            OutOfMemoryError.class);

    private static final MethodReference MAY_THROW = new MethodReference(Checks.class, "mayThrow", void.class);
    private static final MethodReference USE = new MethodReference(Checks.class, "use", Object.class, void.class);
    private static final MethodReference CAUGHT =
            new MethodReference(BrowserErrors.class, "caught", String.class, Throwable.class);

    static void addTo(TeaVMJavaScriptHost host) {
        host.add(MAY_THROW, (context, method) -> {});
        host.add(USE, (context, method) -> {});
        host.add(new AbstractRendererListener() {
            private @Nullable SourceWriter writer;

            @Override
            public void begin(RenderingManager manager, BuildTarget target) {
                writer = manager.getWriter();
            }

            /** TeaVM's runtime calls this function when a {@code catch} gets an error that is not Java's. */
            @Override
            public void complete() {
                Objects.requireNonNull(writer)
                        .appendFunction("$rt_createException")
                        .append("=")
                        .appendMethod(CAUGHT)
                        .append(";")
                        .softNewLine();
            }
        });
    }

    static void link(DependencyAnalyzer dependencies) {
        MethodDependency caught = dependencies.linkMethod(CAUGHT);
        caught.getVariable(1).propagate(dependencies.getClassType(String.class.getName()));
        caught.use();
        MethodDependency mayThrow = dependencies.linkMethod(MAY_THROW);
        THROWN.forEach(type -> mayThrow.getThrown().propagate(dependencies.getClassType(type.getName())));
        mayThrow.use();
    }

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        if (type.getName().equals(Checks.class.getName())) {
            Natives.add(type, MAY_THROW);
            Natives.add(type, USE);
        }
        for (MethodHolder method : type.getMethods()) {
            if (method.hasProgram()) {
                markTryBlocks(method.getProgram());
            }
        }
    }

    private static void markTryBlocks(Program program) {
        Set<List<BasicBlock>> marked = new HashSet<>();
        for (BasicBlock block : program.getBasicBlocks()) {
            List<BasicBlock> handlers = block.getTryCatchBlocks().stream()
                    .map(TryCatchBlock::getHandler)
                    .toList();
            if (!handlers.isEmpty() && marked.add(handlers)) {
                Calls.before(block.getLastInstruction(), MAY_THROW);
            }
        }
    }

    /** This must come before TeaVM's first optimizations. */
    static void keepUnusedSteps(Program program) {
        BitSet used = usedVariables(program);
        DefinitionExtractor results = new DefinitionExtractor();
        for (BasicBlock block : program.getBasicBlocks()) {
            for (Instruction step : block) {
                step.acceptVisitor(results);
                for (Variable result : results.getDefinedVariables()) {
                    if (canThrow(step) && !used.get(result.getIndex())) {
                        Calls.after(step, USE, result);
                    }
                }
            }
        }
    }

    private static boolean canThrow(Instruction step) {
        return step instanceof CastInstruction
                || step instanceof BinaryInstruction
                || step instanceof GetElementInstruction
                || step instanceof GetFieldInstruction
                || step instanceof ArrayLengthInstruction
                || step instanceof ConstructArrayInstruction;
    }

    private static BitSet usedVariables(Program program) {
        Graph sources = VariableUsageGraphBuilder.build(program);
        boolean[] escaping = VariableEscapeAnalyzer.findEscapingVariables(program);
        Deque<Integer> waiting = new ArrayDeque<>();
        IntStream.range(0, escaping.length).filter(i -> escaping[i]).forEach(waiting::add);
        BitSet used = new BitSet();
        while (!waiting.isEmpty()) {
            int next = waiting.remove();
            if (!used.get(next)) {
                used.set(next);
                IntStream.of(sources.incomingEdges(next)).forEach(waiting::add);
            }
        }
        return used;
    }

    static void removeMarks(Program program) {
        for (BasicBlock block : program.getBasicBlocks()) {
            for (Instruction instruction : block) {
                if (instruction instanceof InvokeInstruction call
                        && (call.getMethod().equals(MAY_THROW)
                                || call.getMethod().equals(USE))) {
                    call.delete();
                }
            }
        }
    }
}
