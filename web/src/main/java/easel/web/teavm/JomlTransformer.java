package easel.web.teavm;

import easel.web.JomlText;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.ValueType;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.instructions.GetFieldInstruction;
import org.teavm.model.instructions.IntegerConstantInstruction;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.NullConstantInstruction;
import org.teavm.model.optimization.ConstantConditionElimination;
import org.teavm.model.optimization.UnreachableBasicBlockEliminator;

/**
 * Lets the stock JOML jar compile. JOML chooses among Unsafe, {@code Math.fma} and plain Java by settings that it
 * works out at start with reflection and DecimalFormat. Here the settings become constants, and the branches that they
 * rule out are removed before TeaVM can complain of them.
 */
final class JomlTransformer implements ClassHolderTransformer {
    private static final Set<String> SETTINGS_CLASSES = Set.of("org.joml.Options", "org.joml.Runtime");
    /** Every other setting is false or null. */
    private static final Map<String, Integer> SETTINGS =
            Map.of("NO_UNSAFE", 1, "HAS_floatToRawIntBits", 1, "HAS_doubleToRawLongBits", 1);

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        if (!type.getName().startsWith("org.joml.")) {
            return;
        }
        for (MethodHolder method : List.copyOf(type.getMethods())) {
            // The initializer of JOML's Math only makes tables for settings that are off.
            if ((SETTINGS_CLASSES.contains(type.getName()) || type.getName().equals("org.joml.Math"))
                    && method.getName().equals("<clinit>")) {
                type.removeMethod(method);
            } else if (type.getName().equals("org.joml.Random")
                    && method.getName().equals("class$")) {
                // JOML is built for Java 1.4, where Random.class is a call to Class.forName.
                ProgramEmitter.create(method, context.getHierarchy())
                        .constant(ValueType.object(type.getName()))
                        .returnValue();
            } else if (method.hasProgram()) {
                transform(method, method.getProgram());
            }
        }
    }

    private static void transform(MethodHolder method, Program program) {
        boolean readsSettings = false;
        for (BasicBlock block : program.getBasicBlocks()) {
            for (Instruction instruction : block) {
                if (instruction instanceof InvokeInstruction call) {
                    redirect(call);
                }
                Instruction constant = instruction instanceof GetFieldInstruction read ? setting(read) : null;
                if (constant != null) {
                    constant.setLocation(instruction.getLocation());
                    instruction.replace(constant);
                    readsSettings = true;
                }
            }
        }
        if (readsSettings) {
            new ConstantConditionElimination().optimize(method.getDescriptor(), program);
            new UnreachableBasicBlockEliminator().optimize(program);
        }
    }

    private static void redirect(InvokeInstruction call) {
        MethodReference target = call.getMethod();
        String name = target.getClassName() + "." + target.getName();
        if (name.equals("java.lang.Character.isDigit")) {
            call.setMethod(new MethodReference(JomlText.class.getName(), target.getDescriptor()));
        } else if (name.equals("java.text.NumberFormat.format")) {
            ValueType format = ValueType.object(target.getClassName());
            call.setMethod(new MethodReference(
                    JomlText.class.getName(), "format", format, target.parameterType(0), target.getReturnType()));
            call.setArguments(call.getInstance(), call.getArguments().get(0));
            call.setInstance(null);
            call.setType(InvocationType.SPECIAL);
        }
    }

    private static @Nullable Instruction setting(GetFieldInstruction read) {
        if (!SETTINGS_CLASSES.contains(read.getField().getClassName())) {
            return null;
        }
        if (read.getFieldType() instanceof ValueType.Primitive) {
            IntegerConstantInstruction number = new IntegerConstantInstruction();
            number.setConstant(SETTINGS.getOrDefault(read.getField().getFieldName(), 0));
            number.setReceiver(read.getReceiver());
            return number;
        }
        NullConstantInstruction nothing = new NullConstantInstruction();
        nothing.setReceiver(read.getReceiver());
        return nothing;
    }
}
