package easel.build.names;

import easel.build.names.FileNames.Role;
import easel.build.names.Held.Container;
import easel.build.names.Held.Lambda;
import easel.build.names.StringFlow.Parameter;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** What a call does with strings: one to the scene's own code, to a lambda, to a collection, or to Easel. */
final class Calls {
    private static final String STRING = "Ljava/lang/String;";
    private static final List<String> STORING =
            List.of("<init>", "add", "put", "set", "offer", "push", "compute", "merge", "fill", "replace");

    private final StringFlow flow;
    private final String caller;
    private final Set<Lambda> running = new HashSet<>();

    Calls(StringFlow flow, String caller) {
        this.flow = flow;
        this.caller = caller;
    }

    /** The result of a call, whose receiver is the first of the values. */
    Held call(AbstractInsnNode place, MethodInsnNode method, List<Held> values) {
        Held own = flow.call(method.getOpcode(), method.owner, method.name, method.desc, values);
        if (flow.classes().method(method.owner, method.name, method.desc) != null) {
            return own;
        }
        if (StringMethods.handles(method)) {
            return own.with(new StringMethods(flow).call(place, method, values).things());
        }
        if (method.owner.startsWith("easel/")) {
            noteLoad(method, values);
        }
        Held given = Held.union(values);
        Held fromLambdas = runLambdas(place, given);
        Held kept = method.desc.contains("Ljava/util/function/") ? withoutLambdas(given) : given;
        Held all = method.name.startsWith("map") ? fromLambdas : Held.union(List.of(kept, fromLambdas));
        boolean collection = method.owner.startsWith("java/util/")
                || method.owner.startsWith("[")
                || method.owner.equals("java/lang/Iterable");
        if (method.name.equals("arraycopy") && values.size() > 2) {
            flow.store(values.get(2), values.get(0));
        } else if (collection && !values.isEmpty() && STORING.stream().anyMatch(method.name::startsWith)) {
            flow.store(values.get(0), all);
        }
        String result = Type.getReturnType(method.desc).getDescriptor();
        if (flow.classes().has(method.owner) || method.owner.startsWith("java/util/function/")) {
            return Held.union(List.of(own, fromLambdas));
        }
        if (result.endsWith(STRING) || (!collection && result.contains("Ljava/")) || method.name.equals("joining")) {
            return own.with(Held.UNKNOWN.things());
        }
        // Whatever comes out of a collection or a stream is something that went in.
        return collection && result.length() > 1
                ? Held.union(List.of(own, all)).with(List.of(new Container(place)))
                : own;
    }

    /** Makes a lambda. Its code counts as reached, since it may be handed to the library. */
    Held lambda(InvokeDynamicInsnNode creation, List<Held> captured) {
        if (!creation.bsm.getOwner().endsWith("/LambdaMetafactory")) {
            return creation.desc.endsWith(STRING) ? Held.UNKNOWN : Held.NOTHING;
        }
        Lambda lambda = new Lambda(creation);
        for (int i = 0; i < captured.size(); i++) {
            flow.write(new Parameter(lambda, i), captured.get(i));
        }
        run(lambda, creation, Held.NOTHING);
        return Held.of(List.of(lambda));
    }

    /** Runs each lambda among a call's values on all the others. */
    private Held runLambdas(AbstractInsnNode place, Held values) {
        Held all = flow.contents(values);
        return Held.union(all.only(Lambda.class).stream()
                .map(lambda -> run(lambda, place, withoutLambdas(all)))
                .toList());
    }

    private static Held withoutLambdas(Held value) {
        return Held.of(value.things().stream()
                .filter(thing -> !(thing instanceof Lambda))
                .toList());
    }

    private Held run(Lambda lambda, AbstractInsnNode place, Held arguments) {
        if (!running.add(lambda)) {
            return Held.NOTHING;
        }
        Handle target = (Handle) lambda.madeAt().bsmArgs[1];
        int opcode = switch (target.getTag()) {
            case Opcodes.H_INVOKESTATIC -> Opcodes.INVOKESTATIC;
            case Opcodes.H_INVOKEVIRTUAL, Opcodes.H_INVOKEINTERFACE -> Opcodes.INVOKEVIRTUAL;
            default -> Opcodes.INVOKESPECIAL;
        };
        List<Held> values = new ArrayList<>();
        if (target.getTag() == Opcodes.H_NEWINVOKESPECIAL) {
            values.add(Held.NOTHING);
            if (flow.classes().has(target.getOwner())) {
                flow.construct(target.getOwner());
            }
        }
        for (int i = 0; i < Type.getArgumentCount(lambda.madeAt().desc); i++) {
            values.add(flow.read(new Parameter(lambda, i)));
        }
        while (values.size() < Type.getArgumentCount(target.getDesc()) + (opcode == Opcodes.INVOKESTATIC ? 0 : 1)) {
            values.add(arguments);
        }
        Held result =
                call(place, new MethodInsnNode(opcode, target.getOwner(), target.getName(), target.getDesc()), values);
        running.remove(lambda);
        return result;
    }

    private void noteLoad(MethodInsnNode method, List<Held> values) {
        boolean assets = method.owner.equals("easel/assets/Assets");
        if (assets && method.name.equals("names")) {
            flow.findings().listsFiles(caller);
        } else if (assets || method.name.startsWith("load")) {
            Set<String> names = flow.texts(Held.union(values));
            kindsLoadedBy(method).forEach(kind -> flow.findings().loaded(kind, names));
        }
    }

    private static Stream<Role> kindsLoadedBy(MethodInsnNode method) {
        return switch (method.owner) {
            case "easel/Texture" -> Stream.of(Role.IMAGE);
            case "easel/model/Model" -> Stream.of(Role.MODEL);
            case "easel/Pipeline", "easel/Shader" -> Stream.of(Role.SHADER);
            default ->
                switch (method.name) {
                    case "image", "images", "hdrImage", "isHdrImage" -> Stream.of(Role.IMAGE);
                    case "text" -> Stream.of(Role.DATA);
                    default -> Stream.of(Role.IMAGE, Role.MODEL, Role.DATA);
                };
        };
    }
}
