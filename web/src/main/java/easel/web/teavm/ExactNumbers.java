package easel.web.teavm;

import easel.web.language.Conversions;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.teavm.backend.javascript.TeaVMJavaScriptHost;
import org.teavm.backend.javascript.rendering.Precedence;
import org.teavm.backend.javascript.rendering.RenderingManager;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassReaderSource;
import org.teavm.model.ElementModifier;
import org.teavm.model.Instruction;
import org.teavm.model.MethodReader;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.ValueType;
import org.teavm.model.Variable;
import org.teavm.model.instructions.AbstractInstructionVisitor;
import org.teavm.model.instructions.BinaryInstruction;
import org.teavm.model.instructions.BinaryOperation;
import org.teavm.model.instructions.CastNumberInstruction;
import org.teavm.model.instructions.DoubleConstantInstruction;
import org.teavm.model.instructions.FloatConstantInstruction;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.NegateInstruction;
import org.teavm.model.instructions.NumericOperandType;
import org.teavm.vm.BuildTarget;
import org.teavm.vm.spi.AbstractRendererListener;

/**
 * Makes a method's floats, doubles and casts give Java's results. TeaVM computes floats as doubles, lets casts wrap, and
 * writes {@code a * (b / c)} as {@code a * b / c}. This runs after TeaVM's optimizer, which folds constants as Java does.
 *
 * <p>A double has more than twice a float's digits. So the exact result of an operation on two floats, rounded to a double
 * and then to a float, is the float that Java gives.
 */
final class ExactNumbers extends AbstractInstructionVisitor {
    private static final MethodReference TO_INT = conversion("toInt", double.class, int.class);
    private static final MethodReference TO_LONG = conversion("toLong", double.class, long.class);
    private static final MethodReference BEFORE_ROUNDING = conversion("beforeRounding", long.class, double.class);

    static final List<MethodReference> CALLED = List.of(TO_INT, TO_LONG, BEFORE_ROUNDING);

    /** These two have no body. Their calls are written as plain JavaScript. */
    private static final MethodReference ROUND = conversion("round", double.class, float.class);

    private static final MethodReference GROUP = conversion("group", double.class, double.class);
    private static final String FROUND = "$rt_fround";

    /** A remainder is always exact. */
    private static final Set<BinaryOperation> ROUNDED =
            Set.of(BinaryOperation.ADD, BinaryOperation.SUBTRACT, BinaryOperation.MULTIPLY, BinaryOperation.DIVIDE);
    /** TeaVM drops parentheses that the second operand of these needs. */
    private static final Set<BinaryOperation> GROUPED =
            Set.of(BinaryOperation.ADD, BinaryOperation.MULTIPLY, BinaryOperation.MODULO);

    private final ClassReaderSource classes;

    private ExactNumbers(ClassReaderSource classes) {
        this.classes = classes;
    }

    private static MethodReference conversion(String name, Class<?>... signature) {
        return new MethodReference(Conversions.class, name, signature);
    }

    static void addTo(TeaVMJavaScriptHost host) {
        host.add(new AbstractRendererListener() {
            @Override
            public void begin(RenderingManager manager, BuildTarget target) {
                manager.getWriter()
                        .startVariableDeclaration()
                        .appendFunction(FROUND)
                        .append("Math.fround")
                        .endDeclaration();
            }
        });
        host.add(ROUND, (context, method) -> {
            context.getWriter().appendFunction(FROUND).append("(");
            context.writeExpr(context.getArgument(0), Precedence.min());
            context.getWriter().append(")");
        });
        host.add(
                GROUP,
                (context, method) -> context.writeExpr(
                        context.getArgument(0),
                        context.getPrecedence() == Precedence.ADDITION ? Precedence.MODULO : Precedence.UNARY));
    }

    static void apply(Program program, MethodReader method, ClassReaderSource classes) {
        if (method.getOwnerName().equals(Conversions.class.getName())) {
            return;
        }
        ExactNumbers exact = new ExactNumbers(classes);
        for (BasicBlock block : program.getBasicBlocks()) {
            // What is put in after an instruction is exact already.
            for (Instruction instruction = block.getFirstInstruction(); instruction != null; ) {
                Instruction next = instruction.getNext();
                instruction.acceptVisitor(exact);
                instruction = next;
            }
        }
    }

    @Override
    public void visit(BinaryInstruction binary) {
        BinaryOperation operation = binary.getOperation();
        if (binary.getOperandType() == NumericOperandType.FLOAT && ROUNDED.contains(operation)) {
            round(binary, binary.getReceiver(), binary::setReceiver);
        } else if (binary.getOperandType() == NumericOperandType.DOUBLE && GROUPED.contains(operation)) {
            binary.setSecondOperand(
                    Calls.before(binary, GROUP, binary.getSecondOperand()).getReceiver());
        }
    }

    @Override
    public void visit(CastNumberInstruction cast) {
        NumericOperandType from = cast.getSourceType();
        NumericOperandType to = cast.getTargetType();
        boolean fromWhole = from == NumericOperandType.INT || from == NumericOperandType.LONG;
        if (to == NumericOperandType.FLOAT) {
            Variable value = from == NumericOperandType.LONG
                    ? Calls.before(cast, BEFORE_ROUNDING, cast.getValue()).getReceiver()
                    : cast.getValue();
            replace(cast, ROUND, value);
        } else if (to != NumericOperandType.DOUBLE && !fromWhole) {
            replace(cast, to == NumericOperandType.INT ? TO_INT : TO_LONG, cast.getValue());
        }
    }

    /** A float that comes from JavaScript may be any double. */
    @Override
    public void visit(InvokeInstruction call) {
        if (call.getReceiver() != null && call.getMethod().getReturnType() == ValueType.FLOAT) {
            MethodReader callee = classes.resolve(call.getMethod());
            if (callee != null && callee.hasModifier(ElementModifier.NATIVE)) {
                round(call, call.getReceiver(), call::setReceiver);
            }
        }
    }

    @Override
    public void visit(FloatConstantInstruction constant) {
        if (Float.compare(constant.getConstant(), -0f) == 0) {
            constant.setConstant(0);
            negate(constant, NumericOperandType.FLOAT, constant.getReceiver(), constant::setReceiver);
        }
    }

    @Override
    public void visit(DoubleConstantInstruction constant) {
        if (Double.compare(constant.getConstant(), -0.0) == 0) {
            constant.setConstant(0);
            negate(constant, NumericOperandType.DOUBLE, constant.getReceiver(), constant::setReceiver);
        }
    }

    /** TeaVM would write {@code a - -0.0} as {@code a--0.0}. */
    private static void negate(
            Instruction zero, NumericOperandType type, Variable result, Consumer<Variable> setResult) {
        NegateInstruction negate = new NegateInstruction(type);
        negate.setOperand(zero.getProgram().createVariable());
        negate.setReceiver(result);
        setResult.accept(negate.getOperand());
        zero.insertNext(negate);
    }

    private static void round(Instruction step, Variable result, Consumer<Variable> setResult) {
        Variable unrounded = step.getProgram().createVariable();
        setResult.accept(unrounded);
        Calls.after(step, ROUND, unrounded).setReceiver(result);
    }

    private static void replace(CastNumberInstruction cast, MethodReference method, Variable value) {
        Calls.before(cast, method, value).setReceiver(cast.getReceiver());
        cast.delete();
    }
}
