package easel.build.script;

import easel.web.Concatenation;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.teavm.dependency.DependencyInfo;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassReaderSource;
import org.teavm.model.FieldReference;
import org.teavm.model.Instruction;
import org.teavm.model.MethodReader;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.ValueType;
import org.teavm.model.Variable;
import org.teavm.model.VariableReader;
import org.teavm.model.instructions.AbstractInstructionReader;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.PutFieldInstruction;
import org.teavm.model.util.UsageExtractor;

/** Drops the enum constants that no reachable code reads, so that a page holds only the rules that it can break. */
final class UnusedConstants extends AbstractInstructionReader {
    private final Set<FieldReference> read = new HashSet<>();

    UnusedConstants(DependencyInfo reachable, ClassReaderSource classes) {
        for (MethodReference reference : reachable.getReachableMethods()) {
            MethodReader method = classes.resolve(reference);
            if (method != null
                    && method.getProgram() != null
                    && reachable.getMethod(reference).isUsed()) {
                method.getProgram().getBasicBlocks().forEach(block -> block.readAllInstructions(this));
            }
        }
    }

    @Override
    public void getField(VariableReader receiver, VariableReader instance, FieldReference field, ValueType type) {
        read.add(field);
    }

    /** Takes them out of an enum's initializer. Its constructor must do nothing but store its arguments. */
    void removeFrom(Program initializer) {
        Set<Variable> unread = new HashSet<>();
        for (BasicBlock block : initializer.getBasicBlocks()) {
            for (Instruction instruction : block) {
                if (instruction instanceof PutFieldInstruction store
                        && store.getInstance() == null
                        && !read.contains(store.getField())) {
                    unread.add(store.getValue());
                    store.delete();
                }
            }
            for (Instruction instruction : block) {
                if (instruction instanceof InvokeInstruction call
                        && call.getMethod().getName().equals("<init>")
                        && unread.contains(call.getInstance())) {
                    call.delete();
                }
            }
        }
        Set<Variable> used = new HashSet<>();
        UsageExtractor usage = new UsageExtractor();
        for (BasicBlock block : initializer.getBasicBlocks()) {
            for (Instruction instruction : block) {
                instruction.acceptVisitor(usage);
                used.addAll(List.of(usage.getUsedVariables()));
            }
            block.getPhis().forEach(phi -> phi.getIncomings().forEach(incoming -> used.add(incoming.getValue())));
        }
        for (BasicBlock block : initializer.getBasicBlocks()) {
            for (Instruction instruction : block) {
                if (instruction instanceof InvokeInstruction call
                        && call.getMethod().getClassName().equals(Concatenation.class.getName())
                        && !used.contains(call.getReceiver())) {
                    call.delete();
                }
            }
        }
    }
}
