package easel.web.teavm;

import easel.web.language.Checks;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.teavm.backend.javascript.TeaVMJavaScriptHost;
import org.teavm.backend.javascript.rendering.Precedence;
import org.teavm.model.BasicBlock;
import org.teavm.model.Instruction;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.Variable;
import org.teavm.model.instructions.AbstractInstructionVisitor;
import org.teavm.model.instructions.ArrayElementType;
import org.teavm.model.instructions.ArrayLengthInstruction;
import org.teavm.model.instructions.AssignInstruction;
import org.teavm.model.instructions.BinaryInstruction;
import org.teavm.model.instructions.BinaryOperation;
import org.teavm.model.instructions.ConstructArrayInstruction;
import org.teavm.model.instructions.ConstructMultiArrayInstruction;
import org.teavm.model.instructions.GetElementInstruction;
import org.teavm.model.instructions.IntegerConstantInstruction;
import org.teavm.model.instructions.LongConstantInstruction;
import org.teavm.model.instructions.NumericOperandType;
import org.teavm.model.instructions.PutElementInstruction;
import org.teavm.model.instructions.UnwrapArrayInstruction;

/**
 * Puts the {@link Checks} of arrays and divisions into a method. TeaVM's own index check names neither the index nor the
 * length, and is left out in some places where it would fail.
 */
final class CheckInsertion extends AbstractInstructionVisitor {
    private static final MethodReference INDEX = check("index", int.class, int.class, int.class);
    private static final MethodReference SIZE = check("size", int.class, int.class);
    private static final MethodReference INT_DIVISOR = check("divisor", int.class, int.class);
    private static final MethodReference LONG_DIVISOR = check("divisor", long.class, long.class);
    private static final MethodReference ELEMENT = check("element", Object.class, Object.class, void.class);
    private static final MethodReference FITS = check("fits", Object.class, Object.class, boolean.class);

    static final List<MethodReference> CALLED = List.of(INDEX, SIZE, INT_DIVISOR, LONG_DIVISOR, ELEMENT);

    private final boolean isOwn;
    /** For each variable that only copies or unwraps another, that other. */
    private final Map<Variable, Variable> origins = new HashMap<>();

    private final Map<Variable, Long> constants = new HashMap<>();
    /** The arrays that this method makes with a constant length. */
    private final Map<Variable, Long> lengths = new HashMap<>();
    /** The pairs of an array and an index that the present block has checked. */
    private final Set<List<Variable>> checked = new HashSet<>();

    private CheckInsertion(boolean isOwn) {
        this.isOwn = isOwn;
    }

    private static MethodReference check(String name, Class<?>... signature) {
        return new MethodReference(Checks.class, name, signature);
    }

    static void addTo(TeaVMJavaScriptHost host) {
        host.add(FITS, (context, method) -> {
            context.getWriter().appendFunction("$rt_isInstance").append("(");
            context.writeExpr(context.getArgument(1), Precedence.min());
            context.getWriter().append(",");
            context.writeExpr(context.getArgument(0), Precedence.MEMBER_ACCESS);
            context.getWriter().append(".type)");
        });
    }

    /** Only a scene's own code has its stores of objects checked. */
    static void apply(Program program, boolean isOwn) {
        CheckInsertion insertion = new CheckInsertion(isOwn);
        // First, since the block that unwraps an array can be listed after the loop that stores into it.
        for (BasicBlock block : program.getBasicBlocks()) {
            block.forEach(insertion::noteOrigin);
        }
        for (BasicBlock block : program.getBasicBlocks()) {
            insertion.checked.clear();
            for (Instruction instruction : block) {
                instruction.acceptVisitor(insertion);
            }
        }
    }

    private void noteOrigin(Instruction instruction) {
        if (instruction instanceof AssignInstruction assign) {
            origins.put(assign.getReceiver(), assign.getAssignee());
        } else if (instruction instanceof UnwrapArrayInstruction unwrap) {
            origins.put(unwrap.getReceiver(), unwrap.getArray());
        }
    }

    @Override
    public void visit(IntegerConstantInstruction constant) {
        constants.put(constant.getReceiver(), (long) constant.getConstant());
    }

    @Override
    public void visit(LongConstantInstruction constant) {
        constants.put(constant.getReceiver(), constant.getConstant());
    }

    @Override
    public void visit(BinaryInstruction binary) {
        boolean divides =
                binary.getOperation() == BinaryOperation.DIVIDE || binary.getOperation() == BinaryOperation.MODULO;
        NumericOperandType type = binary.getOperandType();
        if (divides
                && (type == NumericOperandType.INT || type == NumericOperandType.LONG)
                && constantOr(0, binary.getSecondOperand()) == 0) {
            MethodReference check = type == NumericOperandType.INT ? INT_DIVISOR : LONG_DIVISOR;
            binary.setSecondOperand(
                    Calls.before(binary, check, binary.getSecondOperand()).getReceiver());
        }
    }

    @Override
    public void visit(ConstructArrayInstruction construct) {
        long length = constantOr(-1, construct.getSize());
        if (length >= 0) {
            lengths.put(construct.getReceiver(), length);
        }
        construct.setSize(checkedSize(construct.getSize(), construct));
    }

    @Override
    public void visit(ConstructMultiArrayInstruction construct) {
        construct.getDimensions().replaceAll(size -> checkedSize(size, construct));
    }

    @Override
    public void visit(GetElementInstruction get) {
        get.setIndex(checkedIndex(get.getIndex(), get.getArray(), get));
    }

    @Override
    public void visit(PutElementInstruction put) {
        Variable array = origin(put.getArray());
        Variable index = checkedIndex(put.getIndex(), put.getArray(), put);
        // In a scene's code the check stands alone, so that it comes after the value has been worked out.
        if (!isOwn) {
            put.setIndex(index);
        } else if (put.getType() == ArrayElementType.OBJECT && !fillsNewArray(index, array)) {
            Calls.before(put, ELEMENT, array, put.getValue());
        }
    }

    private Variable checkedSize(Variable size, Instruction construct) {
        return constantOr(-1, size) >= 0
                ? size
                : Calls.before(construct, SIZE, size).getReceiver();
    }

    private Variable checkedIndex(Variable index, Variable elements, Instruction access) {
        Variable array = origin(elements);
        if (fillsNewArray(index, array) || !checked.add(List.of(array, origin(index)))) {
            return index;
        }
        // Read here: a browser could not optimize one place that read the lengths of all kinds of array.
        ArrayLengthInstruction length = new ArrayLengthInstruction();
        length.setArray(elements);
        length.setReceiver(access.getProgram().createVariable());
        length.setLocation(access.getLocation());
        access.insertPrevious(length);
        return Calls.before(access, INDEX, index, length.getReceiver()).getReceiver();
    }

    /** Whether an index is certainly in range, as those of an array's initializer are. */
    private boolean fillsNewArray(Variable index, Variable array) {
        long value = constantOr(-1, index);
        return value >= 0 && value < lengths.getOrDefault(array, 0L);
    }

    private long constantOr(long otherwise, Variable variable) {
        return constants.getOrDefault(origin(variable), otherwise);
    }

    private Variable origin(Variable variable) {
        Variable source = origins.get(variable);
        return source == null ? variable : origin(source);
    }
}
