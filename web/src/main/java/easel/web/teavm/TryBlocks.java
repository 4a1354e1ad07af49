package easel.web.teavm;

import easel.web.language.Checks;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.StreamSupport;
import org.teavm.asm.ClassReader;
import org.teavm.asm.ClassWriter;
import org.teavm.asm.Opcodes;
import org.teavm.asm.Type;
import org.teavm.asm.tree.ClassNode;
import org.teavm.asm.tree.InsnList;
import org.teavm.asm.tree.InsnNode;
import org.teavm.asm.tree.MethodNode;
import org.teavm.asm.tree.VarInsnNode;
import org.teavm.model.BasicBlock;
import org.teavm.model.Instruction;
import org.teavm.model.MethodReader;
import org.teavm.model.MethodReference;
import org.teavm.model.Phi;
import org.teavm.model.Program;
import org.teavm.model.TryCatchBlock;
import org.teavm.model.ValueType;
import org.teavm.model.Variable;
import org.teavm.model.instructions.AssignInstruction;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.util.InstructionVariableMapper;

/**
 * Gives a {@code catch} the right values of variables. TeaVM's {@code PhiUpdater} takes the first assignment that it meets
 * to be a variable's only one so far. If that is in a {@code try}, as it is for a parameter, the {@code catch} sees the new
 * value even if the assignment never ran. So in a method with a {@code try}, every variable is first assigned at the top.
 */
final class TryBlocks {
    /** Returns its argument. It has no body: its calls become assignments once TeaVM's optimizer has finished. */
    private static final MethodReference COPY = new MethodReference(Checks.class, "copy", Object.class, Object.class);

    private TryBlocks() {}

    /** For TeaVM's first reading of a class file. */
    static ClassReader withVariablesAssigned(ClassReader classFile) {
        ClassNode type = new ClassNode();
        classFile.accept(type, ClassReader.SKIP_FRAMES);
        type.methods.stream().filter(method -> !method.tryCatchBlocks.isEmpty()).forEach(TryBlocks::assignVariables);
        ClassWriter writer = new ClassWriter(0);
        type.accept(writer);
        return new ClassReader(writer.toByteArray());
    }

    private static void assignVariables(MethodNode method) {
        InsnList start = new InsnList();
        int slot = (method.access & Opcodes.ACC_STATIC) == 0 ? 1 : 0;
        for (Type parameter : Type.getArgumentTypes(method.desc)) {
            start.add(new VarInsnNode(parameter.getOpcode(Opcodes.ILOAD), slot));
            start.add(new VarInsnNode(parameter.getOpcode(Opcodes.ISTORE), slot));
            slot += parameter.getSize();
        }
        // Java never reads a local before it is assigned, so the type of these does not matter.
        for (; slot < method.maxLocals; slot++) {
            start.add(new InsnNode(Opcodes.ICONST_0));
            start.add(new VarInsnNode(Opcodes.ISTORE, slot));
        }
        method.instructions.insert(start);
    }

    /**
     * For its later passes, to which using an object is an assignment too: of the object, now known not to be null. They
     * learn nothing about a copy of a parameter, or of a value that a {@code catch} gets.
     */
    static void copyVariables(Program program, MethodReader method) {
        List<BasicBlock> handlers = StreamSupport.stream(
                        program.getBasicBlocks().spliterator(), false)
                .flatMap(block -> block.getTryCatchBlocks().stream())
                .map(TryCatchBlock::getHandler)
                .distinct()
                .toList();
        if (handlers.isEmpty()) {
            return;
        }
        Map<Variable, Variable> copies = new HashMap<>();
        for (int i = 0; i < method.parameterCount(); i++) {
            if (!(method.parameterType(i) instanceof ValueType.Primitive)) {
                copies.put(program.variableAt(i + 1), program.createVariable());
            }
        }
        program.getBasicBlocks()
                .forEach(new InstructionVariableMapper(variable -> copies.getOrDefault(variable, variable))::apply);
        Instruction first = program.basicBlockAt(0).getFirstInstruction();
        for (int i = 1; i <= method.parameterCount(); i++) {
            Variable copy = copies.get(program.variableAt(i));
            if (copy != null) {
                Calls.before(first, COPY, program.variableAt(i)).setReceiver(copy);
            }
        }
        for (BasicBlock handler : handlers) {
            for (Phi phi : handler.getPhis()) {
                Variable value = phi.getReceiver();
                phi.setReceiver(program.createVariable());
                Calls.before(handler.getFirstInstruction(), COPY, phi.getReceiver())
                        .setReceiver(value);
            }
        }
    }

    static void finishCopies(Program program) {
        for (BasicBlock block : program.getBasicBlocks()) {
            for (Instruction instruction : block) {
                if (instruction instanceof InvokeInstruction call
                        && call.getMethod().equals(COPY)) {
                    if (call.getReceiver() != null) {
                        AssignInstruction assign = new AssignInstruction();
                        assign.setAssignee(call.getArguments().get(0));
                        assign.setReceiver(call.getReceiver());
                        call.insertPrevious(assign);
                    }
                    call.delete();
                }
            }
        }
    }
}
