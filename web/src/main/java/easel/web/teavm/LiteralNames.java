package easel.web.teavm;

import easel.NamedValues;
import easel.Pipeline;
import easel.UniformBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.ast.ConstantExpr;
import org.teavm.backend.javascript.TeaVMJavaScriptHost;
import org.teavm.backend.javascript.rendering.Precedence;
import org.teavm.backend.javascript.spi.InjectorContext;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Incoming;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.Phi;
import org.teavm.model.Program;
import org.teavm.model.ValueType;
import org.teavm.model.Variable;
import org.teavm.model.instructions.AssignInstruction;
import org.teavm.model.instructions.BranchingCondition;
import org.teavm.model.instructions.BranchingInstruction;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.JumpInstruction;
import org.teavm.model.instructions.StringConstantInstruction;
import org.teavm.model.util.BasicBlockSplitter;

/**
 * Looks a uniform's name up only once, where the name is a literal. A call of {@code pipeline.setMat4("model", m)}
 * becomes, in effect:
 *
 * <pre>{@code
 * (pipeline.$names["#model"] ??= pipeline.uniform("model")).setMat4(m)
 * }</pre>
 *
 * <p>A browser reads such a property as fast as a field. Without this pass, a frame of draws takes 24% longer. It relies
 * on each setter of {@link NamedValues} being that of its {@code ShaderValue}, with a name in front.
 */
final class LiteralNames implements ClassHolderTransformer {
    private static final String HOST = "easel.ShaderValue";
    private static final ValueType OBJECT = ValueType.parse(Object.class);
    private static final ValueType STRING = ValueType.parse(String.class);
    private static final MethodReference RECALL = new MethodReference(HOST, "recall", OBJECT, STRING, OBJECT);
    private static final MethodReference KEEP =
            new MethodReference(HOST, "keep", OBJECT, STRING, OBJECT, ValueType.VOID);

    /** The classes that have named values, with the type that their {@code uniform} method gives. */
    private static final Map<String, String> OWNERS =
            Map.of(Pipeline.class.getName(), "easel.Uniform", UniformBuffer.class.getName(), "easel.ShaderValue");

    /** Says how the two methods that {@link #transformClass} adds are written. */
    void addTo(TeaVMJavaScriptHost host) {
        host.add(RECALL, (context, method) -> {
            context.getWriter().append("(");
            context.writeExpr(context.getArgument(0), Precedence.MEMBER_ACCESS);
            context.getWriter().append(".$names?.");
            writeKey(context);
            context.getWriter().append("??null)");
        });
        host.add(KEEP, (context, method) -> {
            context.getWriter().append("(");
            context.writeExpr(context.getArgument(0), Precedence.MEMBER_ACCESS);
            context.getWriter().append(".$names??={})");
            writeKey(context);
            context.getWriter().append("=");
            context.writeExpr(context.getArgument(2), Precedence.ASSIGNMENT);
        });
    }

    private static void writeKey(InjectorContext context) {
        context.getWriter().append("[\"#");
        context.writeEscaped(String.valueOf(((ConstantExpr) context.getArgument(1)).getValue()));
        context.getWriter().append("\"]");
    }

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        if (type.getName().equals(HOST)) {
            Natives.add(type, RECALL);
            Natives.add(type, KEEP);
        }
        for (MethodHolder method : type.getMethods()) {
            // A constructor seldom runs twice, so there it would only lengthen the script.
            if (method.hasProgram() && !method.getName().equals("<init>")) {
                namedCalls(method.getProgram()).forEach(LiteralNames::lookUpOnce);
            }
        }
    }

    private static List<NamedCall> namedCalls(Program program) {
        Map<Variable, String> literals = new HashMap<>();
        List<NamedCall> calls = new ArrayList<>();
        for (BasicBlock block : program.getBasicBlocks()) {
            for (Instruction instruction : block) {
                if (instruction instanceof StringConstantInstruction constant) {
                    literals.put(constant.getReceiver(), constant.getConstant());
                } else if (instruction instanceof InvokeInstruction call && takesName(call.getMethod())) {
                    String name = literals.get(call.getArguments().get(0));
                    if (name != null) {
                        calls.add(new NamedCall(call, name));
                    }
                }
            }
        }
        return calls;
    }

    private static boolean takesName(MethodReference method) {
        return OWNERS.containsKey(method.getClassName())
                && (method.getName().equals("setTexture")
                        || Arrays.stream(NamedValues.class.getMethods())
                                .anyMatch(setter -> setter.getName().equals(method.getName())));
    }

    private static void lookUpOnce(NamedCall named) {
        InvokeInstruction call = named.call;
        String owner = call.getMethod().getClassName();
        String valueClass = OWNERS.get(owner);

        InvokeInstruction recall = named.insertCall(null, RECALL, call.getInstance(), named.insertName());
        InvokeInstruction lookUp = named.insertCall(
                call.getInstance(),
                new MethodReference(owner, "uniform", STRING, ValueType.object(valueClass)),
                named.insertName());
        InvokeInstruction keep =
                named.insertCall(null, KEEP, call.getInstance(), named.insertName(), lookUp.getReceiver());

        Variable value = skipUnlessNull(recall, lookUp, keep);
        if (call.getMethod().getName().equals("uniform")) {
            if (call.getReceiver() != null) {
                AssignInstruction result = new AssignInstruction();
                result.setAssignee(value);
                result.setReceiver(call.getReceiver());
                named.insert(result);
            }
            call.delete();
        } else {
            ValueType[] signature = call.getMethod().getSignature();
            call.setMethod(new MethodReference(
                    valueClass, call.getMethod().getName(), Arrays.copyOfRange(signature, 1, signature.length)));
            call.setInstance(value);
            call.setArguments(call.getArguments().stream().skip(1).toArray(Variable[]::new));
        }
    }

    /** Skips all after {@code first}, up to {@code last}, unless the first gives null. Returns what it or {@code second} gave. */
    private static Variable skipUnlessNull(InvokeInstruction first, InvokeInstruction second, Instruction last) {
        BasicBlock before = first.getBasicBlock();
        BasicBlockSplitter splitter = new BasicBlockSplitter(before.getProgram());
        BasicBlock skipped = splitter.split(before, first);
        BasicBlock after = splitter.split(skipped, last);
        BranchingInstruction branch = new BranchingInstruction(BranchingCondition.NULL);
        branch.setOperand(first.getReceiver());
        branch.setConsequent(skipped);
        branch.setAlternative(after);
        before.add(branch);
        JumpInstruction rejoin = new JumpInstruction();
        rejoin.setTarget(after);
        skipped.add(rejoin);
        splitter.fixProgram();

        Phi either = new Phi();
        either.setReceiver(before.getProgram().createVariable());
        for (InvokeInstruction source : List.of(first, second)) {
            Incoming incoming = new Incoming();
            incoming.setSource(source.getBasicBlock());
            incoming.setValue(source.getReceiver());
            either.getIncomings().add(incoming);
        }
        rejoin.getTarget().getPhis().add(either);
        return either.getReceiver();
    }

    /** A call and its literal. What is inserted goes right before the call, and counts as its line. */
    private record NamedCall(InvokeInstruction call, String name) {
        void insert(Instruction instruction) {
            instruction.setLocation(call.getLocation());
            call.insertPrevious(instruction);
        }

        Variable insertName() {
            StringConstantInstruction constant = new StringConstantInstruction();
            constant.setConstant(name);
            constant.setReceiver(call.getProgram().createVariable());
            insert(constant);
            return constant.getReceiver();
        }

        InvokeInstruction insertCall(@Nullable Variable instance, MethodReference method, Variable... arguments) {
            InvokeInstruction made = new InvokeInstruction();
            made.setType(instance == null ? InvocationType.SPECIAL : InvocationType.VIRTUAL);
            made.setInstance(instance);
            made.setMethod(method);
            made.setArguments(arguments);
            if (method.getReturnType() != ValueType.VOID) {
                made.setReceiver(call.getProgram().createVariable());
            }
            insert(made);
            return made;
        }
    }
}
