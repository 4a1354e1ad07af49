package easel.build.names;

import easel.Tweak;
import easel.build.names.Held.Container;
import easel.build.names.Held.Instance;
import easel.build.names.OwnClasses.Code;
import easel.build.names.StringFlow.Parameter;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.Frame;
import org.objectweb.asm.tree.analysis.Interpreter;
import org.objectweb.asm.tree.analysis.SourceInterpreter;
import org.objectweb.asm.tree.analysis.SourceValue;

/** What each instruction of one method does to strings. ASM's analyzer leads it through the branches and loops. */
final class MethodAnalysis extends Interpreter<Held> {
    private static final int MOST_WHERE_PATHS_MEET = 64;

    /** ASM's own interpreter, which is asked only how many slots a result takes. */
    private static final SourceInterpreter SIZES = new SourceInterpreter();

    private static final SourceValue ANY = new SourceValue(1);

    private final StringFlow flow;
    private final Code code;
    private final Calls calls;
    private int parameters;

    /** The string builder that the last instruction changed, as it now is. */
    private @Nullable Held changedBuilder;

    MethodAnalysis(StringFlow flow, Code code) {
        super(Opcodes.ASM9);
        this.flow = flow;
        this.code = code;
        calls = new Calls(flow, code.owner());
    }

    void run() throws AnalyzerException {
        new Analyzer<>(this) {
            @Override
            protected Frame<Held> newFrame(int locals, int stack) {
                return new Variables(locals, stack);
            }

            @Override
            protected Frame<Held> newFrame(Frame<? extends Held> frame) {
                return new Variables(frame.getLocals(), frame.getMaxStackSize()).init(frame);
            }
        }.analyze(code.owner(), code.method());
    }

    @Override
    public @Nullable Held newValue(@Nullable Type type) {
        return type == null ? Held.NOTHING : type.getSort() == Type.VOID ? null : new Held(type.getSize(), Set.of());
    }

    @Override
    public Held newParameterValue(boolean isInstanceMethod, int local, Type type) {
        if (isInstanceMethod && local == 0) {
            return instanceOf(code.owner());
        }
        Held given = flow.read(new Parameter(code, parameters++));
        return type.getSort() >= Type.ARRAY ? cast(type.getInternalName(), given) : new Held(type.getSize(), Set.of());
    }

    @Override
    public Held newOperation(AbstractInsnNode instruction) {
        if (instruction instanceof LdcInsnNode constant && constant.cst instanceof String text) {
            return Held.of(List.of(flow.findings().literal(text)));
        }
        if (instruction instanceof TypeInsnNode creation) {
            if (flow.classes().has(creation.desc)) {
                flow.construct(creation.desc);
                return instanceOf(creation.desc);
            }
            return creation.desc.startsWith("java/") ? container(instruction) : Held.NOTHING;
        }
        return sized(
                SIZES.newOperation(instruction), instruction instanceof FieldInsnNode get ? read(get) : Held.NOTHING);
    }

    @Override
    public Held copyOperation(AbstractInsnNode instruction, Held value) {
        return value;
    }

    @Override
    public Held unaryOperation(AbstractInsnNode instruction, Held value) {
        Held result = switch (instruction.getOpcode()) {
            case Opcodes.GETFIELD -> read((FieldInsnNode) instruction);
            case Opcodes.PUTSTATIC -> write((FieldInsnNode) instruction, value);
            case Opcodes.ANEWARRAY -> container(instruction);
            case Opcodes.CHECKCAST -> cast(((TypeInsnNode) instruction).desc, value);
            default -> Held.NOTHING;
        };
        return sized(SIZES.unaryOperation(instruction, ANY), result);
    }

    @Override
    public Held binaryOperation(AbstractInsnNode instruction, Held first, Held second) {
        Held result = switch (instruction.getOpcode()) {
            // An element stands for its array, so that nested arrays are one container.
            case Opcodes.AALOAD -> first;
            case Opcodes.PUTFIELD -> write((FieldInsnNode) instruction, second);
            default -> Held.NOTHING;
        };
        return sized(SIZES.binaryOperation(instruction, ANY, ANY), result);
    }

    @Override
    public Held ternaryOperation(AbstractInsnNode instruction, Held array, Held index, Held element) {
        flow.store(array, element);
        return Held.NOTHING;
    }

    @Override
    public Held naryOperation(AbstractInsnNode instruction, List<? extends Held> operands) {
        List<Held> values = List.copyOf(operands);
        Held result;
        if (instruction instanceof MethodInsnNode call) {
            result = calls.call(instruction, call, values);
            if (StringMethods.isBuilder(call.owner)
                    && !call.name.equals("toString")
                    && !result.things().isEmpty()) {
                changedBuilder = result;
            }
        } else {
            result = instruction instanceof InvokeDynamicInsnNode dynamic
                    ? calls.lambda(dynamic, values)
                    : container(instruction);
        }
        return sized(SIZES.naryOperation(instruction, List.of()), result);
    }

    @Override
    public void returnOperation(AbstractInsnNode instruction, Held value, Held expected) {
        flow.write(code, value);
    }

    @Override
    public Held merge(Held first, Held second) {
        if (first.size() <= second.size() && first.things().containsAll(second.things())) {
            return first;
        }
        Set<Object> things = new LinkedHashSet<>(first.things());
        Held.grow(things, second.things(), MOST_WHERE_PATHS_MEET);
        return new Held(Math.min(first.size(), second.size()), things);
    }

    private static Held sized(SourceValue size, Held value) {
        return size.getSize() == 1 ? value : new Held(size.getSize(), Set.of());
    }

    private static Held container(AbstractInsnNode madeAt) {
        return Held.of(List.of(new Container(madeAt)));
    }

    /** An object matters only if it can become a string. */
    private Held instanceOf(String type) {
        boolean hasText = !flow.classes().constants(type).isEmpty()
                || flow.classes().method(type, "toString", "()Ljava/lang/String;") != null;
        return hasText ? Held.of(List.of(new Instance(type))) : Held.NOTHING;
    }

    private Held cast(String type, Held value) {
        if (!flow.classes().constants(type).isEmpty()) {
            return instanceOf(type);
        }
        if (StringMethods.isBox(type)) {
            return StringMethods.boxed(type);
        }
        return type.startsWith("org/joml/")
                        || (type.startsWith("easel/") && !flow.classes().has(type))
                ? Held.NOTHING
                : value;
    }

    private Held read(FieldInsnNode access) {
        FieldNode field = field(access);
        if (field == null) {
            return access.desc.equals("Ljava/lang/String;") ? Held.UNKNOWN : Held.NOTHING;
        }
        boolean tweaked = field.desc.equals("Ljava/lang/String;")
                && Stream.of(field.visibleAnnotations, field.invisibleAnnotations)
                        .filter(Objects::nonNull)
                        .flatMap(List::stream)
                        .anyMatch(annotation -> annotation.desc.equals(Tweak.class.descriptorString()));
        return tweaked ? flow.read(field).with(Held.UNKNOWN.things()) : flow.read(field);
    }

    private Held write(FieldInsnNode access, Held value) {
        FieldNode field = field(access);
        if (field != null) {
            flow.write(field, value);
        }
        return Held.NOTHING;
    }

    private @Nullable FieldNode field(FieldInsnNode access) {
        flow.initialize(access.owner);
        return flow.classes().field(access.owner, access.name);
    }

    /** A call changes a string builder in place, and so in every variable that holds it. */
    private final class Variables extends Frame<Held> {
        Variables(int locals, int stack) {
            super(locals, stack);
        }

        @Override
        public void execute(AbstractInsnNode instruction, Interpreter<Held> interpreter) throws AnalyzerException {
            super.execute(instruction, interpreter);
            Held builder = changedBuilder;
            changedBuilder = null;
            if (builder != null) {
                List<Container> containers = builder.only(Container.class);
                for (int i = 0; i < getLocals(); i++) {
                    if (containers.stream().anyMatch(getLocal(i).things()::contains)) {
                        setLocal(i, builder);
                    }
                }
                for (int i = 0; i < getStackSize(); i++) {
                    if (containers.stream().anyMatch(getStack(i).things()::contains)) {
                        setStack(i, builder);
                    }
                }
            }
        }
    }
}
