package easel.web.teavm;

import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ElementModifier;
import org.teavm.model.Instruction;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.ValueType;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.PutFieldInstruction;
import org.teavm.model.instructions.StringConstantInstruction;

/**
 * Makes an enum list its constants in {@code values()} rather than at start-up, so that a page which never calls that
 * method does not carry the list. javac keeps the list in a field {@code $VALUES}, filled by a method {@code $values}.
 * The constants' names and texts become {@link InlineText}.
 */
final class EnumTransformer implements ClassHolderTransformer {
    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        ValueType array = ValueType.arrayOf(ValueType.object(type.getName()));
        MethodHolder list = type.getMethod(new MethodDescriptor("$values", array));
        if (!type.hasModifier(ElementModifier.ENUM) || !type.getName().startsWith("easel.") || list == null) {
            return;
        }
        MethodHolder values = type.getMethod(new MethodDescriptor("values", array));
        ProgramEmitter.create(values, context.getHierarchy())
                .invoke(list.getReference())
                .returnValue();
        for (BasicBlock block : type.getMethod(new MethodDescriptor("<clinit>", ValueType.VOID))
                .getProgram()
                .getBasicBlocks()) {
            for (Instruction instruction : block) {
                if ((instruction instanceof InvokeInstruction call
                                && call.getMethod().equals(list.getReference()))
                        || (instruction instanceof PutFieldInstruction store
                                && store.getField().getFieldName().equals("$VALUES"))) {
                    instruction.delete();
                } else if (instruction instanceof StringConstantInstruction literal) {
                    inline(literal);
                }
            }
        }
    }

    private static void inline(StringConstantInstruction literal) {
        InvokeInstruction call = new InvokeInstruction();
        call.setType(InvocationType.SPECIAL);
        call.setMethod(InlineText.METHOD);
        call.setReceiver(literal.getReceiver());
        literal.setReceiver(literal.getProgram().createVariable());
        call.setArguments(literal.getReceiver());
        literal.insertNext(call);
    }
}
