package easel.web.teavm;

import java.util.HashSet;
import java.util.Set;
import org.teavm.dependency.DependencyInfo;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ClassReader;
import org.teavm.model.ClassReaderSource;
import org.teavm.model.ElementModifier;
import org.teavm.model.FieldReference;
import org.teavm.model.Instruction;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReader;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.ValueType;
import org.teavm.model.Variable;
import org.teavm.model.VariableReader;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.instructions.AbstractInstructionReader;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.PutFieldInstruction;

/**
 * Drops the enum constants that no reachable code reads, so that a page holds only the rules that it can break. Without
 * this, hello-triangle's script is 4.8% larger, which is over its limit of 60 kB.
 */
final class UnusedConstants extends AbstractInstructionReader {
    /** javac's list of all constants, which {@link #listOnDemand} takes out of an enum's initializer. */
    private static final String LIST = "$VALUES";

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

    /** Makes {@code values()} list the constants each time, so that only a page that calls it reads them all. */
    static void listOnDemand(ClassHolder type, ClassHolderTransformerContext context) {
        ValueType array = ValueType.arrayOf(ValueType.object(type.getName()));
        MethodHolder list = type.getMethod(new MethodDescriptor("$values", array));
        if (!isEaselEnum(type) || list == null) {
            return;
        }
        ProgramEmitter.create(type.getMethod(new MethodDescriptor("values", array)), context.getHierarchy())
                .invoke(list.getReference())
                .returnValue();
        MethodHolder initializer = type.getMethod(new MethodDescriptor("<clinit>", ValueType.VOID));
        for (BasicBlock block : initializer.getProgram().getBasicBlocks()) {
            for (Instruction instruction : block) {
                if ((instruction instanceof InvokeInstruction call
                                && call.getMethod().equals(list.getReference()))
                        || (instruction instanceof PutFieldInstruction store
                                && store.getField().getFieldName().equals(LIST))) {
                    instruction.delete();
                }
            }
        }
    }

    static boolean isEaselEnum(ClassReader type) {
        return type.hasModifier(ElementModifier.ENUM) && type.getName().startsWith("easel.");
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
    }
}
