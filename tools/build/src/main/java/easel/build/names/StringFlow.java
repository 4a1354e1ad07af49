package easel.build.names;

import easel.build.names.Held.Container;
import easel.build.names.Held.Instance;
import easel.build.names.OwnClasses.Code;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.analysis.AnalyzerException;

/**
 * Finds the methods that a scene can reach, and what passes between them. Each field, parameter, result and container
 * is a place that gathers all that is ever put there. A method is analyzed again when a place that it read has grown.
 */
final class StringFlow {
    private static final int MOST_IN_A_PLACE = 256;

    /** One of the values that a method or a lambda is given. */
    record Parameter(Object of, int index) {}

    private record InstancesOf(String type) {}

    private final OwnClasses classes;
    private final Findings findings = new Findings();
    private final Map<Object, Set<Object>> places = new HashMap<>();
    private final Map<Object, Set<Code>> readers = new HashMap<>();
    private final Set<Container> stored = new HashSet<>();
    private final Set<String> initialized = new HashSet<>();
    private final Set<String> constructed = new HashSet<>();
    private final Set<Code> reached = new HashSet<>();
    private final Set<Code> waiting = new LinkedHashSet<>();
    private @Nullable Code current;

    StringFlow(OwnClasses classes) {
        this.classes = classes;
    }

    FileNames from(String sceneClass) {
        construct(sceneClass);
        call(Opcodes.INVOKESPECIAL, sceneClass, "<init>", "(Leasel/Gpu;)V", List.of(Held.NOTHING, Held.NOTHING));
        while (!waiting.isEmpty()) {
            Code code = waiting.iterator().next();
            waiting.remove(code);
            current = code;
            findings.enter(code.owner());
            try {
                new MethodAnalysis(this, code).run();
            } catch (AnalyzerException e) {
                throw new IllegalStateException(code.owner() + "." + code.method().name + " could not be read", e);
            }
        }
        return findings.names();
    }

    OwnClasses classes() {
        return classes;
    }

    Findings findings() {
        return findings;
    }

    Held read(Object place) {
        if (current != null) {
            readers.computeIfAbsent(place, absent -> new LinkedHashSet<>()).add(current);
        }
        return Held.of(places.getOrDefault(place, Set.of()));
    }

    void write(Object place, Held value) {
        if (!value.things().isEmpty()
                && Held.grow(
                        places.computeIfAbsent(place, absent -> new LinkedHashSet<>()),
                        value.things(),
                        MOST_IN_A_PLACE)) {
            stored.addAll(value.only(Container.class));
            waiting.addAll(readers.getOrDefault(place, Set.of()));
        }
    }

    /** Puts a value into whichever containers another may be. */
    void store(Held containers, Held value) {
        containers.only(Container.class).forEach(container -> write(container, value));
    }

    /** Whether a container is known anywhere but in the method that made it. */
    boolean isStored(Container container) {
        return stored.contains(container);
    }

    /** A value, and all that is in its containers, at any depth. */
    Held contents(Held value) {
        Set<Object> things = new LinkedHashSet<>(value.things());
        List<Container> open = new ArrayList<>(value.only(Container.class));
        for (int i = 0; i < open.size(); i++) {
            for (Object thing : read(open.get(i)).things()) {
                if (things.add(thing) && thing instanceof Container inner) {
                    open.add(inner);
                }
            }
        }
        return new Held(1, things);
    }

    /** What a value, or anything in it, may be as a string. */
    Set<String> texts(Held value) {
        Held all = contents(value);
        Set<String> texts = new LinkedHashSet<>(all.only(String.class));
        for (Instance instance : all.only(Instance.class)) {
            texts.addAll(classes.constants(instance.type()));
            Code toString = classes.method(instance.type(), "toString", "()Ljava/lang/String;");
            if (toString != null) {
                texts.addAll(read(toString).only(String.class));
            }
        }
        return texts;
    }

    /** Reaches the static initializers that the first use of a class runs. */
    void initialize(String type) {
        if (initialized.add(type)) {
            for (String each : classes.lineage(type)) {
                Code initializer = classes.method(each, "<clinit>", "()V");
                if (initializer != null) {
                    reach(initializer);
                }
            }
        }
    }

    /** Notes that the scene makes objects of one of its classes, so calls may lead there. */
    void construct(String type) {
        if (constructed.add(type)) {
            initialize(type);
            classes.lineage(type).forEach(each -> write(new InstancesOf(each), Held.of(List.of(new Instance(type)))));
            for (Code callback : classes.callbacks(type)) {
                reach(callback);
                Type[] parameters = Type.getArgumentTypes(callback.method().desc);
                for (int i = 0; i < parameters.length; i++) {
                    if (parameters[i].getDescriptor().equals("Ljava/lang/String;")) {
                        write(new Parameter(callback, i), Held.UNKNOWN);
                    }
                }
            }
        }
    }

    /** Passes the values to each of the scene's methods that a call may lead to, and gives what those return. */
    Held call(int opcode, String owner, String name, String descriptor, List<Held> values) {
        boolean virtual = opcode == Opcodes.INVOKEVIRTUAL || opcode == Opcodes.INVOKEINTERFACE;
        List<String> types = new ArrayList<>();
        if (classes.has(owner)) {
            initialize(owner);
            types.add(owner);
        }
        if (virtual) {
            read(new InstancesOf(owner)).only(Instance.class).forEach(instance -> types.add(instance.type()));
        }
        List<Held> arguments = opcode == Opcodes.INVOKESTATIC ? values : values.subList(1, values.size());
        Collection<Held> results = new ArrayList<>();
        for (String type : types) {
            Code code = classes.method(type, name, descriptor);
            if (code != null) {
                reach(code);
                for (int i = 0; i < arguments.size(); i++) {
                    write(new Parameter(code, i), arguments.get(i));
                }
                results.add(read(code));
            }
        }
        return Held.union(results);
    }

    private void reach(Code code) {
        if (reached.add(code)) {
            waiting.add(code);
        }
    }
}
