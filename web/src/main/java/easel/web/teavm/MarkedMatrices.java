package easel.web.teavm;

import easel.gl.state.UniformLocation;
import easel.web.MatrixMarks;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ElementModifier;
import org.teavm.model.FieldHolder;
import org.teavm.model.FieldReference;
import org.teavm.model.Instruction;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.ValueType;
import org.teavm.model.Variable;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.instructions.IntegerConstantInstruction;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.PutFieldInstruction;

/** Puts {@link MatrixMarks} to work: adds the fields, clears the mark before writes, and has the checks read it. */
final class MarkedMatrices implements ClassHolderTransformer {
    private static final String MATRICES = "easel.gl.checked.Matrices";
    private static final FieldReference MARK = new FieldReference(Matrix4f.class.getName(), "mark");
    private static final String GIVEN = "marksGiven";
    private static final Pattern ELEMENT = Pattern.compile("m[0-3][0-3]");
    /** JOML writes most elements through chains of these, which return their matrix and must stay short enough to inline. */
    private static final Pattern SETTER = Pattern.compile("_m[0-3][0-3]");

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        if (type.getName().equals(MATRICES)) {
            ProgramEmitter mark = body(type, context, "mark", Matrix4fc.class, UniformLocation.class, void.class);
            mark.invoke(MatrixMarks.class, "mark", mark.var(1, Matrix4fc.class), mark.var(2, UniformLocation.class))
                    .exit();
            ProgramEmitter test =
                    body(type, context, "isMarked", Matrix4fc.class, UniformLocation.class, boolean.class);
            test.invoke(
                            MatrixMarks.class,
                            "isMarked",
                            boolean.class,
                            test.var(1, Matrix4fc.class),
                            test.var(2, UniformLocation.class))
                    .returnValue();
        } else if (type.getName().equals(MatrixMarks.class.getName())) {
            ProgramEmitter read = body(type, context, "read", Matrix4fc.class, int.class);
            read.var(1, Matrix4f.class).getField(MARK.getFieldName(), int.class).returnValue();
            ProgramEmitter count = body(type, context, GIVEN, Matrix4fc.class, int.class);
            count.var(1, Matrix4f.class).getField(GIVEN, int.class).returnValue();
            ProgramEmitter give = body(type, context, "give", Matrix4fc.class, int.class, void.class);
            give.var(1, Matrix4f.class).setField(MARK.getFieldName(), give.var(2, int.class));
            give.var(1, Matrix4f.class).setField(GIVEN, give.var(2, int.class)).exit();
        } else if (type.getName().equals(MARK.getClassName())) {
            for (String name : List.of(MARK.getFieldName(), GIVEN)) {
                FieldHolder field = new FieldHolder(name);
                field.setType(ValueType.INTEGER);
                type.addField(field);
            }
        }
        // Nothing outside JOML's package can reach the elements or their setters.
        if (type.getName().startsWith("org.joml.")) {
            type.getMethods().stream()
                    .filter(method -> method.hasProgram() && !isSetter(method.getReference()))
                    .forEach(method -> method.getProgram().getBasicBlocks().forEach(MarkedMatrices::clearBeforeWrites));
        }
    }

    private static ProgramEmitter body(
            ClassHolder type, ClassHolderTransformerContext context, String name, Class<?>... signature) {
        MethodHolder method = type.getMethod(new MethodDescriptor(name, signature));
        method.getModifiers().remove(ElementModifier.NATIVE);
        return ProgramEmitter.create(method, context.getHierarchy());
    }

    /** Once for each matrix in a block is enough. */
    private static void clearBeforeWrites(BasicBlock block) {
        Set<Variable> cleared = new HashSet<>();
        for (Instruction instruction : block) {
            if (instruction instanceof PutFieldInstruction write && isElement(write.getField())) {
                if (cleared.add(write.getInstance())) {
                    clearBefore(write, write.getInstance());
                }
            } else if (instruction instanceof InvokeInstruction call && isSetter(call.getMethod())) {
                if (cleared.add(call.getInstance())) {
                    clearBefore(call, call.getInstance());
                }
                cleared.add(call.getReceiver());
            }
        }
    }

    private static void clearBefore(Instruction write, Variable matrix) {
        IntegerConstantInstruction zero = new IntegerConstantInstruction();
        zero.setReceiver(write.getProgram().createVariable());
        PutFieldInstruction clear = new PutFieldInstruction();
        clear.setInstance(matrix);
        clear.setField(MARK);
        clear.setFieldType(ValueType.INTEGER);
        clear.setValue(zero.getReceiver());
        clear.setLocation(write.getLocation());
        write.insertPrevious(zero);
        write.insertPrevious(clear);
    }

    private static boolean isElement(FieldReference field) {
        return field.getClassName().equals(MARK.getClassName())
                && ELEMENT.matcher(field.getFieldName()).matches();
    }

    private static boolean isSetter(MethodReference method) {
        return method.getClassName().equals(MARK.getClassName())
                && SETTER.matcher(method.getName()).matches();
    }
}
