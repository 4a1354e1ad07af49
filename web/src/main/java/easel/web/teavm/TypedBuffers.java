package easel.web.teavm;

import java.nio.ByteOrder;
import java.util.Map;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.ValueType;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.emit.ValueEmitter;
import org.teavm.model.instructions.IntegerConstantInstruction;
import org.teavm.model.instructions.InvokeInstruction;

/** Fixes two faults that TeaVM repeats in FloatBuffer and its five siblings, where a patch would be written six times. */
final class TypedBuffers implements ClassHolderTransformer {
    private static final String BYTES = "java.nio.ByteBufferJsImpl";
    private static final Map<String, Element> ELEMENTS = Map.of(
            "CharBuffer", new Element(ValueType.CHARACTER, Character.BYTES),
            "ShortBuffer", new Element(ValueType.SHORT, Short.BYTES),
            "IntBuffer", new Element(ValueType.INTEGER, Integer.BYTES),
            "LongBuffer", new Element(ValueType.LONG, Long.BYTES),
            "FloatBuffer", new Element(ValueType.FLOAT, Float.BYTES),
            "DoubleBuffer", new Element(ValueType.DOUBLE, Double.BYTES));

    private record Element(ValueType type, int bytes) {}

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        if (!type.getName().startsWith("java.nio.")) {
            return;
        }
        ELEMENTS.forEach((name, element) -> {
            ValueType buffer = ValueType.object("java.nio." + name);
            if (type.getName().equals(BYTES)) {
                allowOddAddresses(
                        type.getMethod(new MethodDescriptor("as" + name, buffer))
                                .getProgram(),
                        element);
            } else if (type.getName().equals("java.nio." + name + "OverTypedArray")) {
                copyThroughAnArray(type, buffer, element, context);
            }
        });
    }

    /** A view in the native order is a typed array, which cannot start at every byte. The other kind of view can. */
    private static void allowOddAddresses(Program view, Element element) {
        for (BasicBlock block : view.getBasicBlocks()) {
            for (Instruction instruction : block) {
                if (instruction instanceof InvokeInstruction call
                        && call.getMethod().getName().equals("nativeOrder")) {
                    IntegerConstantInstruction bytes = new IntegerConstantInstruction();
                    bytes.setConstant(element.bytes);
                    bytes.setReceiver(view.createVariable());
                    call.insertPrevious(bytes);
                    call.setMethod(new MethodReference(
                            BYTES, "typedArrayOrder", ValueType.INTEGER, ValueType.parse(ByteOrder.class)));
                    call.setInstance(view.variableAt(0));
                    call.setArguments(bytes.getReceiver());
                }
            }
        }
    }

    /** When one buffer is put into another, TeaVM reads the source at the position of the target. */
    private static void copyThroughAnArray(
            ClassHolder type, ValueType buffer, Element element, ClassHolderTransformerContext context) {
        MethodHolder put = type.getMethod(new MethodDescriptor(
                "putImpl", ValueType.INTEGER, buffer, ValueType.INTEGER, ValueType.INTEGER, ValueType.VOID));
        ProgramEmitter body = ProgramEmitter.create(put, context.getHierarchy());
        ValueEmitter count = body.var(4, int.class);
        ValueEmitter part = body.constructArray(element.type, count);
        body.var(2, buffer).invokeVirtual("getImpl", body.var(3, int.class), part, body.constant(0), count);
        body.var(0, type).invokeVirtual("putImpl", body.var(1, int.class), part, body.constant(0), count);
        body.exit();
    }
}
