package easel.build.names;

import static easel.build.names.NamePatterns.LETTER;
import static easel.build.names.NamePatterns.NUMBER;
import static easel.build.names.NamePatterns.UNKNOWN;

import easel.build.names.Held.Container;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** The methods of Java's library that make strings, done on patterns. Scenes are compiled so that + is a builder's. */
record StringMethods(StringFlow flow) {
    private static final Set<String> NUMBERS = Set.of(
            "java/lang/Integer",
            "java/lang/Long",
            "java/lang/Short",
            "java/lang/Byte",
            "java/lang/Float",
            "java/lang/Double",
            "java/text/DecimalFormat",
            "java/text/NumberFormat");
    private static final Pattern SPECIFIER = Pattern.compile("%[\\d$<#+ ,(.-]*+([a-zA-Z%])");

    static boolean isBuilder(String type) {
        return type.equals("java/lang/StringBuilder") || type.equals("java/lang/StringBuffer");
    }

    /** Whether a class is a number's or a letter's. */
    static boolean isBox(String type) {
        return NUMBERS.contains(type) || type.equals("java/lang/Character");
    }

    static Held boxed(String type) {
        return Held.of(List.of(NUMBERS.contains(type) ? NUMBER : LETTER));
    }

    static boolean handles(MethodInsnNode method) {
        return isBuilder(method.owner)
                || isBox(method.owner)
                || method.owner.equals("java/lang/String")
                || (method.desc.equals("()Ljava/lang/String;")
                        && !method.owner.startsWith("easel/")
                        && !method.owner.equals("java/util/StringJoiner")
                        && (method.name.equals("toString") || method.name.equals("name")));
    }

    /** The result; or of a call that changes a builder, the builder. */
    Held call(AbstractInsnNode place, MethodInsnNode method, List<Held> values) {
        boolean givesObject = Type.getReturnType(method.desc).getSort() >= Type.ARRAY;
        if (isBuilder(method.owner) && !method.name.equals("toString")) {
            boolean changes = method.desc.endsWith("V") || method.desc.endsWith(method.owner + ";");
            return changes ? changed(place, method, values) : givesObject ? Held.UNKNOWN : Held.NOTHING;
        }
        if (method.name.equals("<init>")) {
            flow.store(values.get(0), Held.UNKNOWN);
        }
        if (!givesObject) {
            return Held.NOTHING;
        }
        if (isBox(method.owner)) {
            return method.name.contains("Hex") ? Held.UNKNOWN : boxed(method.owner);
        }
        return flow.findings().made(string(place, method, values));
    }

    private Set<String> string(AbstractInsnNode place, MethodInsnNode method, List<Held> values) {
        Held first = values.get(0);
        Held last = values.get(values.size() - 1);
        return switch (method.name) {
            case "toString", "name", "intern" -> flow.texts(first);
            case "valueOf" -> lastArgument(place, method, last);
            case "concat" -> join(flow.texts(first), flow.texts(last));
            case "format", "formatted" -> formatted(values.get(values.size() - 2), last);
            case "toLowerCase" -> each(first, text -> text.toLowerCase(Locale.ROOT));
            case "toUpperCase" -> each(first, text -> text.toUpperCase(Locale.ROOT));
            case "trim", "strip" -> each(first, String::strip);
            case "replace" -> replaced(place, method, values);
            case "join" -> {
                Set<String> parts = flow.texts(last);
                Set<String> next = join(flow.texts(first), parts);
                Set<String> two = join(parts, next);
                yield union(two, join(two, next));
            }
            default -> Set.of(UNKNOWN);
        };
    }

    private Held changed(AbstractInsnNode place, MethodInsnNode method, List<Held> values) {
        Held builder = values.get(0);
        Held last = values.get(values.size() - 1);
        Set<String> texts = switch (method.name) {
            case "<init>" -> method.desc.startsWith("(L") ? flow.texts(last) : Set.of("");
            case "append" -> join(flow.texts(builder), lastArgument(place, method, last));
            case "insert" -> join(lastArgument(place, method, last), flow.texts(builder));
            case "setLength" -> Set.of(follows(place, Opcodes.ICONST_0) ? "" : UNKNOWN);
            default -> Set.of(UNKNOWN);
        };
        List<Container> containers = builder.only(Container.class);
        containers.stream().filter(flow::isStored).forEach(container -> flow.write(container, Held.of(texts)));
        return Held.of(containers).with(texts);
    }

    private static boolean follows(AbstractInsnNode place, int opcode) {
        return place.getPrevious() != null && place.getPrevious().getOpcode() == opcode;
    }

    private Set<String> lastArgument(AbstractInsnNode place, MethodInsnNode method, Held value) {
        Type[] parameters = Type.getArgumentTypes(method.desc);
        return switch (parameters[parameters.length - 1].getSort()) {
            case Type.OBJECT -> flow.texts(value);
            case Type.ARRAY -> Set.of(UNKNOWN);
            case Type.BOOLEAN -> Set.of("true", "false");
            case Type.CHAR -> Set.of(character(place.getPrevious()));
            default -> Set.of(NUMBER);
        };
    }

    private static String character(@Nullable AbstractInsnNode source) {
        return source instanceof IntInsnNode constant && constant.operand >= ' '
                ? String.valueOf((char) constant.operand)
                : LETTER;
    }

    private Set<String> replaced(AbstractInsnNode place, MethodInsnNode method, List<Held> values) {
        boolean letters = method.desc.startsWith("(C");
        AbstractInsnNode second = place.getPrevious();
        Set<String> olds =
                letters ? Set.of(character(second == null ? null : second.getPrevious())) : flow.texts(values.get(1));
        Set<String> news = letters ? Set.of(character(second)) : flow.texts(values.get(2));
        if (olds.size() > 1 || olds.contains("")) {
            return Set.of(UNKNOWN);
        }
        Set<String> results = new LinkedHashSet<>();
        for (String old : olds) {
            news.forEach(replacement -> results.addAll(each(values.get(0), text -> text.replace(old, replacement))));
        }
        // The join drops those that have grown too long.
        return join(results, Set.of(""));
    }

    /** The arguments come in one array, so any of them may fill any {@code %s}. */
    private Set<String> formatted(Held formats, Held arguments) {
        Set<String> results = new LinkedHashSet<>();
        for (String format : flow.texts(formats)) {
            Set<String> texts = flow.texts(arguments);
            if (texts.size() > 1 && format.matches(".*%\\d*d.*")) {
                texts.remove(NUMBER);
            }
            Set<String> made = Set.of("");
            int copied = 0;
            for (Matcher gap = SPECIFIER.matcher(format); gap.find(); copied = gap.end()) {
                Set<String> filling = switch (gap.group(1)) {
                    case "s" -> texts;
                    case "d", "f" -> Set.of(NUMBER);
                    case "c" -> Set.of(LETTER);
                    case "%" -> Set.of("%");
                    default -> Set.of(UNKNOWN);
                };
                made = join(join(made, Set.of(format.substring(copied, gap.start()))), filling);
            }
            results.addAll(join(made, Set.of(format.substring(copied))));
        }
        return results;
    }

    private Set<String> each(Held value, UnaryOperator<String> change) {
        Set<String> changed = new LinkedHashSet<>();
        flow.texts(value).forEach(text -> changed.add(change.apply(text)));
        return changed;
    }

    private Set<String> join(Set<String> first, Set<String> second) {
        return flow.findings().join(first, second);
    }

    private static Set<String> union(Set<String> first, Set<String> second) {
        Set<String> both = new LinkedHashSet<>(first);
        both.addAll(second);
        return both;
    }
}
