package easel.build.script;

import easel.build.BuiltScene;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderSource;
import org.teavm.model.ElementModifier;
import org.teavm.model.Instruction;
import org.teavm.model.InvokeDynamicInstruction;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReader;
import org.teavm.model.MethodReference;
import org.teavm.model.TextLocation;
import org.teavm.model.ValueType;
import org.teavm.model.Variable;
import org.teavm.model.instructions.ConstructInstruction;
import org.teavm.model.instructions.InvokeInstruction;

/**
 * Finds where a scene goes through a collection whose order changes from run to run: one from {@code Set.of} and similar ones,
 * or one whose keys are hashed by their identity. A collection that is only looked up, or sorted first, is left alone.
 */
final class UnstableOrder {
    private static final Set<String> HASHED = Set.of("HashMap", "HashSet", "Hashtable", "ConcurrentHashMap");
    private static final Set<String> UNORDERED = Set.of("IdentityHashMap", "WeakHashMap", "Properties");
    private static final Set<String> SEQUENCES =
            Set.of("List", "ArrayList", "LinkedList", "ArrayDeque", "LinkedHashSet", "LinkedHashMap");

    // Methods, by what they do with a collection.
    private static final Set<String> KEYED = Set.of("put", "putIfAbsent", "add", "merge", "compute", "computeIfAbsent");
    private static final Set<String> VIEWS = Set.of(
            "keySet",
            "values",
            "entrySet",
            "stream",
            "filter",
            "map",
            "mapToInt",
            "flatMap",
            "distinct",
            "unmodifiableMap",
            "unmodifiableSet",
            "unmodifiableCollection",
            "stringPropertyNames");
    private static final Set<String> WALKS =
            Set.of("iterator", "forEach", "forEachOrdered", "toArray", "toList", "findFirst", "limit", "toString");
    private static final Set<String> PRINTS = Set.of("print", "println", "append", "valueOf", "join");

    private static final String USE_LINKED =
            "a LinkedHashMap or LinkedHashSet, which keeps the order in which you add.";

    private final ClassHolderSource library;
    private final ValueFlow flow;
    private final List<Variable> hashed = new ArrayList<>();
    /** Collections that have no steady order whatever their keys are, with their descriptions. */
    private final Map<Variable, String> unordered = new LinkedHashMap<>();

    private final List<Key> keys = new ArrayList<>();
    private final List<Walk> walks = new ArrayList<>();
    private final Set<Object> sorted = new HashSet<>();
    private final Set<Variable> orderedCollectors = new HashSet<>();

    private record Key(Variable collection, Supplier<@Nullable ValueType> type) {}

    /** @param copy the list that the elements go into, which may be sorted afterward */
    private record Walk(
            Variable collection,
            @Nullable Variable copy,
            String user,
            @Nullable TextLocation place) {}

    private UnstableOrder(ClassHolderSource library, Collection<String> sceneClasses) {
        this.library = library;
        flow = new ValueFlow(library, sceneClasses);
    }

    /** A hint for the first line that shows the order of each such collection. */
    static SortedMap<SourceLine, String> in(BuiltScene scene, Collection<String> classes, ClassHolderSource library) {
        UnstableOrder order = new UnstableOrder(library, classes);
        List<MethodHolder> methods = classes.stream()
                .flatMap(name -> library.get(name).getMethods().stream())
                .filter(MethodHolder::hasProgram)
                .toList();
        methods.forEach(order.flow::read);
        for (MethodHolder method : methods) {
            for (BasicBlock block : method.getProgram().getBasicBlocks()) {
                block.forEach(instruction -> order.read(method.getOwnerName(), instruction));
            }
        }
        return order.hints(scene);
    }

    private void read(String user, Instruction instruction) {
        TextLocation place = instruction.getLocation();
        if (instruction instanceof ConstructInstruction made && made.getType().startsWith("java.util.")) {
            String name = shortName(made.getType());
            if (HASHED.contains(name)) {
                hashed.add(made.getReceiver());
            } else if (UNORDERED.contains(name)) {
                unordered.put(made.getReceiver(), "this " + name);
            }
        } else if (instruction instanceof InvokeDynamicInstruction text
                && text.getBootstrapMethod().getName().startsWith("makeConcat")) {
            text.getArguments().forEach(part -> walks.add(new Walk(part, null, user, place)));
        } else if (instruction instanceof InvokeInstruction call
                && call.getMethod().getClassName().startsWith("java.")) {
            readMaking(call);
            readUse(user, call);
        }
    }

    private void readMaking(InvokeInstruction call) {
        Variable result = call.getReceiver();
        if (result == null) {
            return;
        }
        String name = shortName(call.getMethod().getClassName()) + "."
                + call.getMethod().getName();
        int count = call.getArguments().size();
        boolean several = count > (name.startsWith("Map") ? 2 : 1)
                || (count == 1 && call.getMethod().parameterType(0) instanceof ValueType.Array);
        switch (name) {
            case "Set.of", "Map.of", "Map.ofEntries" -> {
                if (several) {
                    unordered.put(result, "what " + name + " makes");
                }
            }
            case "Set.copyOf", "Map.copyOf", "Collectors.toUnmodifiableSet", "Collectors.toUnmodifiableMap" ->
                unordered.put(result, "what " + name + " makes");
            case "Collectors.toSet" -> hashed.add(result);
            case "Collectors.groupingBy", "Collectors.toMap" -> {
                // The longest form is told what map to make.
                if (count < (name.endsWith("toMap") ? 4 : 3)) {
                    hashed.add(result);
                    keys.add(new Key(
                            result, () -> flow.yieldOf(call.getArguments().get(0))));
                }
            }
            case "Collectors.toList", "Collectors.joining" -> orderedCollectors.add(result);
            default -> {}
        }
    }

    private void readUse(String user, InvokeInstruction call) {
        MethodReference method = call.getMethod();
        String name = method.getName();
        List<? extends Variable> arguments = call.getArguments();
        Variable first = arguments.isEmpty() ? null : arguments.get(0);
        Variable subject = call.getInstance() == null ? first : call.getInstance();
        if (subject == null) {
            return;
        }
        keys.add(new Key(subject, () -> flow.yieldOf(subject)));
        if (VIEWS.contains(name)) {
            flow.add(subject, call.getReceiver());
        } else if (name.equals("sort")) {
            sorted.add(subject);
        } else if (WALKS.contains(name)) {
            walks.add(new Walk(subject, name.startsWith("to") ? call.getReceiver() : null, user, call.getLocation()));
        } else if (PRINTS.contains(name)) {
            arguments.forEach(part -> walks.add(new Walk(part, null, user, call.getLocation())));
        } else if (first != null && KEYED.contains(name)) {
            keys.add(new Key(subject, () -> flow.typeOf(first)));
        } else if (first != null && name.equals("collect")) {
            if (orderedCollectors.contains(flow.original(first))) {
                walks.add(new Walk(subject, call.getReceiver(), user, call.getLocation()));
            } else {
                flow.add(first, call.getReceiver());
            }
        } else if (first != null
                && SEQUENCES.contains(shortName(method.getClassName()))
                && Set.of("<init>", "addAll", "copyOf").contains(name)) {
            walks.add(new Walk(first, flow.original(subject), user, call.getLocation()));
        }
    }

    private SortedMap<SourceLine, String> hints(BuiltScene scene) {
        SortedMap<SourceLine, String> hints = new TreeMap<>();
        unordered.forEach(
                (made, what) -> hint(hints, scene, made, what + " has no fixed order", "List.of, or " + USE_LINKED));
        for (Variable made : hashed) {
            Set<Object> reached = flow.reachedFrom(made);
            keys.stream()
                    .filter(key -> reached.contains(key.collection))
                    .map(key -> key.type.get())
                    .filter(type -> hashesByIdentity(type, new HashSet<>()))
                    .findFirst()
                    .ifPresent(type -> hint(
                            hints,
                            scene,
                            made,
                            describe(type),
                            isEnum(type) ? "an EnumMap or EnumSet, which keeps the order of the enum." : USE_LINKED));
        }
        return hints;
    }

    private static String describe(ValueType key) {
        return "the order of a hash map or set depends on where its keys ("
                + (key instanceof ValueType.Object object ? shortName(object.getClassName()) : "arrays")
                + ") are in memory";
    }

    private void hint(SortedMap<SourceLine, String> hints, BuiltScene scene, Variable made, String why, String advice) {
        Set<Object> reached = flow.reachedFrom(made);
        walks.stream()
                .filter(walk -> reached.contains(walk.collection))
                .filter(walk -> walk.copy == null || Collections.disjoint(flow.reachedFrom(walk.copy), sorted))
                .map(walk -> SourceLine.of(walk.user, walk.place, scene))
                .min(Comparator.naturalOrder())
                .ifPresent(line -> hints.putIfAbsent(
                        line,
                        line
                                + ": hint: this line may meet the elements in another order in another run or in a browser, since "
                                + why + ".\n  Try: " + advice));
    }

    private boolean isEnum(ValueType type) {
        return type instanceof ValueType.Object object
                && library.get(object.getClassName()).hasModifier(ElementModifier.ENUM);
    }

    /** False where a subclass may have a hash code of its own. */
    private boolean hashesByIdentity(@Nullable ValueType type, Set<ValueType> seen) {
        ClassHolder holder = type instanceof ValueType.Object object ? library.get(object.getClassName()) : null;
        if (type == null || holder == null || !seen.add(type)) {
            return type instanceof ValueType.Array;
        }
        if (isEnum(type)) {
            return true;
        }
        MethodReader hashCode =
                library.resolve(new MethodReference(holder.getName(), new MethodDescriptor("hashCode", int.class)));
        if (Record.class.getName().equals(holder.getParent())) {
            // The compiler makes the one that it writes final.
            return hashCode.hasModifier(ElementModifier.FINAL)
                    && holder.getFields().stream()
                            .anyMatch(field -> !field.hasModifier(ElementModifier.STATIC)
                                    && hashesByIdentity(field.getType(), seen));
        }
        return !holder.getName().startsWith("java.")
                && !holder.hasModifier(ElementModifier.INTERFACE)
                && !holder.hasModifier(ElementModifier.ABSTRACT)
                && (hashCode == null || hashCode.getOwnerName().equals(Object.class.getName()));
    }

    private static String shortName(String className) {
        return className.substring(Math.max(className.lastIndexOf('.'), className.lastIndexOf('$')) + 1);
    }
}
