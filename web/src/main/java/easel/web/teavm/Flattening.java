package easel.web.teavm;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.teavm.common.LoopGraph;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHierarchy;
import org.teavm.model.Instruction;
import org.teavm.model.ListableClassHolderSource;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.ProgramReader;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.optimization.Inlining;
import org.teavm.model.optimization.InliningContext;
import org.teavm.model.optimization.InliningStep;
import org.teavm.model.util.ProgramUtils;
import org.teavm.vm.TeaVMTargetController;

/**
 * Inlines the methods of {@link DrawPath}. Left to itself, V8 inlines about a kilobyte of bytecode into a function, which is
 * less than one draw takes. Without this pass, a frame of draws takes 11% longer.
 */
final class Flattening {
    /** More than any path of Easel's is deep. It stops a recursion. */
    private static final int DEEPEST = 10;
    /** For one method's loops. V8 does not optimize a function of more than 60 kB of bytecode at all. */
    private static final int MOST_COPIES = 16;

    /** In instructions. */
    private static final int SHORT = 24;

    private final ListableClassHolderSource classes;
    private final Inlining inlining;
    /** A scene's helper for one object counts as the body of the loop that calls it. */
    private final Set<MethodReference> calledInLoops = new HashSet<>();

    Flattening(ListableClassHolderSource classes, TeaVMTargetController compiler) {
        this.classes = classes;
        inlining = new Inlining(
                new ClassHierarchy(classes),
                compiler.getDependencyInfo(),
                (method, program) -> Flattening::inlineAll,
                classes,
                method -> isCalledFromElsewhere(method, compiler),
                false,
                caller -> callee -> DrawPath.isCopied(callee) || isShort(callee));
    }

    /** Callers come first, so a method that none calls any more is known by its turn. */
    void apply() {
        for (MethodReference reference : inlining.getOrder()) {
            MethodHolder method = find(reference);
            if (method == null || !method.hasProgram()) {
                continue;
            }
            if (!inlining.hasUsages(reference)) {
                inlining.removeUsages(method.getProgram());
                method.setProgram(null);
            } else if (DrawPath.isFlattened(reference)) {
                inlining.apply(method.getProgram(), reference);
            } else if (method.getProgram().basicBlockCount() > 0) {
                inlineIntoLoops(method.getProgram(), reference);
            }
        }
    }

    /** TeaVM's inliner cannot be told which calls to take. It passes over virtual ones, so the others pose as those. */
    private void inlineIntoLoops(Program program, MethodReference reference) {
        List<InvokeInstruction> others = directCalls(program);
        List<InvokeInstruction> repeated = calledInLoops.contains(reference) ? others : inLoops(others, program);
        repeated.forEach(call -> calledInLoops.add(call.getMethod()));
        if (others.removeAll(
                repeated.stream().filter(this::isCopied).limit(MOST_COPIES).toList())) {
            others.forEach(call -> call.setType(InvocationType.VIRTUAL));
            inlining.apply(program, reference);
            others.forEach(call -> call.setType(InvocationType.SPECIAL));
        }
    }

    private static List<InvokeInstruction> inLoops(List<InvokeInstruction> calls, Program program) {
        LoopGraph loops = new LoopGraph(ProgramUtils.buildControlFlowGraph(program));
        return calls.stream()
                .filter(call -> loops.loopAt(call.getBasicBlock().getIndex()) != null)
                .toList();
    }

    /** Whether it calls a method that goes into loops, or one that only passes the call on, as a typed binding does. */
    private boolean isCopied(InvokeInstruction call) {
        MethodHolder callee = find(call.getMethod());
        return callee != null && callee.hasProgram() && (DrawPath.goesIntoLoops(call.getMethod()) || passesOn(callee));
    }

    private @Nullable MethodHolder find(MethodReference method) {
        var owner = classes.get(method.getClassName());
        return owner == null ? null : owner.getMethod(method.getDescriptor());
    }

    /** Whether it is like a getter, or only passes its call on. */
    private boolean isShort(MethodReference reference) {
        MethodHolder method = find(reference);
        if (method == null || !method.hasProgram() || DrawPath.staysAFunction(reference)) {
            return false;
        }
        int instructions = 0;
        for (BasicBlock block : method.getProgram().getBasicBlocks()) {
            instructions += block.instructionCount();
        }
        return (instructions <= SHORT && directCalls(method.getProgram()).isEmpty()) || passesOn(method);
    }

    private static boolean passesOn(MethodHolder method) {
        List<InvokeInstruction> calls = directCalls(method.getProgram());
        return calls.size() == 1 && DrawPath.goesIntoLoops(calls.get(0).getMethod());
    }

    private static @Nullable InliningStep inlineAll(
            MethodReference method, ProgramReader program, InliningContext context) {
        return context.getDepth() < DEEPEST ? Flattening::inlineAll : null;
    }

    private static boolean isCalledFromElsewhere(MethodReference method, TeaVMTargetController compiler) {
        var known = compiler.getDependencyInfo().getMethod(method);
        return (known != null && known.isCalled()) || compiler.isVirtual(method);
    }

    private static List<InvokeInstruction> directCalls(Program program) {
        List<InvokeInstruction> calls = new ArrayList<>();
        for (BasicBlock block : program.getBasicBlocks()) {
            for (Instruction instruction : block) {
                if (instruction instanceof InvokeInstruction call && call.getType() == InvocationType.SPECIAL) {
                    calls.add(call);
                }
            }
        }
        return calls;
    }
}
