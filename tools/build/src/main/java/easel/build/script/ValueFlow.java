package easel.build.script;

import com.google.common.graph.GraphBuilder;
import com.google.common.graph.Graphs;
import com.google.common.graph.MutableGraph;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolderSource;
import org.teavm.model.FieldReader;
import org.teavm.model.GenericValueType;
import org.teavm.model.Instruction;
import org.teavm.model.InvokeDynamicInstruction;
import org.teavm.model.MethodHandle;
import org.teavm.model.MethodHandleType;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.RuntimeConstant;
import org.teavm.model.ValueType;
import org.teavm.model.Variable;
import org.teavm.model.instructions.AssignInstruction;
import org.teavm.model.instructions.CastInstruction;
import org.teavm.model.instructions.ConstructArrayInstruction;
import org.teavm.model.instructions.ConstructInstruction;
import org.teavm.model.instructions.ExitInstruction;
import org.teavm.model.instructions.GetElementInstruction;
import org.teavm.model.instructions.GetFieldInstruction;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.PutFieldInstruction;
import org.teavm.model.instructions.UnwrapArrayInstruction;

/**
 * Where a scene's values can go, through its variables, fields, parameters and results, and what they are declared as. It
 * does not follow a value into an array, a collection or an overriding method.
 */
final class ValueFlow {
    private final ClassHolderSource library;
    private final Collection<String> sceneClasses;
    private final MutableGraph<Object> moves =
            GraphBuilder.directed().allowsSelfLoops(true).build();
    private final Map<Variable, Variable> originals = new HashMap<>();
    private final Map<Variable, Supplier<@Nullable ValueType>> types = new HashMap<>();
    private final Map<Variable, ValueType> yields = new HashMap<>();

    ValueFlow(ClassHolderSource library, Collection<String> sceneClasses) {
        this.library = library;
        this.sceneClasses = sceneClasses;
    }

    void read(MethodHolder method) {
        types.put(method.getProgram().variableAt(0), () -> ValueType.object(method.getOwnerName()));
        for (int i = 0; i < method.parameterCount(); i++) {
            ValueType type = method.parameterType(i);
            types.put(method.getProgram().variableAt(i + 1), () -> type);
        }
        for (BasicBlock block : method.getProgram().getBasicBlocks()) {
            block.getPhis().forEach(phi -> phi.getIncomings().forEach(from -> add(from.getValue(), phi.getReceiver())));
            block.forEach(instruction -> read(method, instruction));
        }
    }

    private void read(MethodHolder method, Instruction instruction) {
        if (instruction instanceof AssignInstruction copy) {
            add(copy.getAssignee(), copy.getReceiver());
            originals.put(copy.getReceiver(), copy.getAssignee());
        } else if (instruction instanceof CastInstruction cast) {
            add(cast.getValue(), cast.getReceiver());
            types.put(cast.getReceiver(), cast::getTargetType);
        } else if (instruction instanceof ConstructInstruction made) {
            types.put(made.getReceiver(), () -> ValueType.object(made.getType()));
        } else if (instruction instanceof ConstructArrayInstruction made) {
            types.put(made.getReceiver(), () -> ValueType.arrayOf(made.getItemType()));
        } else if (instruction instanceof UnwrapArrayInstruction unwrap) {
            originals.put(unwrap.getReceiver(), unwrap.getArray());
        } else if (instruction instanceof GetElementInstruction get) {
            types.put(
                    get.getReceiver(),
                    () -> typeOf(get.getArray()) instanceof ValueType.Array array ? array.getItemType() : null);
        } else if (instruction instanceof PutFieldInstruction put) {
            add(put.getValue(), put.getField());
        } else if (instruction instanceof GetFieldInstruction get) {
            add(get.getField(), get.getReceiver());
            types.put(get.getReceiver(), get::getFieldType);
            readTypeArgument(get);
        } else if (instruction instanceof ExitInstruction exit) {
            add(exit.getValueToReturn(), method.getReference());
        } else if (instruction instanceof InvokeInstruction call) {
            add(call.getMethod(), sceneClasses.contains(call.getMethod().getClassName()) ? call.getReceiver() : null);
            pass(call.getArguments(), call.getMethod(), 1);
            types.put(call.getReceiver(), call.getMethod()::getReturnType);
        } else if (instruction instanceof InvokeDynamicInstruction lambda
                && lambda.getBootstrapMethod().getName().equals("metafactory")) {
            List<RuntimeConstant> parts = lambda.getBootstrapArguments();
            MethodHandle body = parts.get(1).getMethodHandle();
            pass(
                    lambda.getArguments(),
                    new MethodReference(body.getClassName(), body.getName(), body.signature()),
                    body.getKind() == MethodHandleType.INVOKE_STATIC ? 1 : 0);
            ValueType[] signature = parts.get(2).getMethodType();
            yields.put(lambda.getReceiver(), signature[signature.length - 1]);
        }
    }

    private void readTypeArgument(GetFieldInstruction get) {
        FieldReader field =
                sceneClasses.contains(get.getField().getClassName()) ? library.resolve(get.getField()) : null;
        if (field != null
                && field.getGenericType() instanceof GenericValueType.Object generic
                && generic.getArguments().length > 0
                && generic.getArguments()[0].getValue() instanceof GenericValueType.Object argument) {
            yields.put(get.getReceiver(), ValueType.object(argument.getClassName()));
        }
    }

    private void pass(List<? extends Variable> arguments, MethodReference method, int firstParameter) {
        MethodHolder callee = sceneClasses.contains(method.getClassName())
                ? library.get(method.getClassName()).getMethod(method.getDescriptor())
                : null;
        for (int i = 0; callee != null && callee.hasProgram() && i < arguments.size(); i++) {
            add(arguments.get(i), callee.getProgram().variableAt(firstParameter + i));
        }
    }

    /** Notes that a value goes from one variable, field or method to another. */
    void add(@Nullable Object from, @Nullable Object to) {
        if (from != null && to != null) {
            moves.putEdge(from, to);
        }
    }

    /** Everywhere that a variable's value can get to. */
    Set<Object> reachedFrom(Variable variable) {
        moves.addNode(variable);
        return Graphs.reachableNodes(moves, variable);
    }

    /** The variable that this one is a plain copy of. */
    Variable original(Variable variable) {
        Variable source = originals.get(variable);
        return source == null ? variable : original(source);
    }

    @Nullable
    ValueType typeOf(Variable variable) {
        return types.getOrDefault(original(variable), () -> null).get();
    }

    /** What a lambda returns, or the first type argument of the field that the variable was read from. */
    @Nullable
    ValueType yieldOf(Variable variable) {
        return yields.get(original(variable));
    }
}
