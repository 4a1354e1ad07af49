package easel.web.teavm;

import easel.web.language.Checks;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.teavm.model.AccessLevel;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ClassReader;
import org.teavm.model.ClassReaderSource;
import org.teavm.model.ElementModifier;
import org.teavm.model.FieldHolder;
import org.teavm.model.FieldReference;
import org.teavm.model.Instruction;
import org.teavm.model.MemberReader;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.TryCatchBlock;
import org.teavm.model.ValueType;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.instructions.ConstructInstruction;
import org.teavm.model.instructions.GetFieldInstruction;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.PutFieldInstruction;

/**
 * Initializes a scene's classes as section 12.4 of the language specification says: at the first {@code new}, static call
 * or use of a static field, and the superclass first. TeaVM starts with the subclass, waits until a constructor's arguments
 * are worked out, and skips an interface once a method of it has been called.
 */
final class ClassInitialization implements ClassHolderTransformer {
    /** An added static method. TeaVM starts each static method by running its class's initializer, if that is still to do. */
    static final MethodDescriptor INITIALIZE = new MethodDescriptor("$initialize", void.class);

    private static final MethodDescriptor INITIALIZER = new MethodDescriptor("<clinit>", void.class);
    private static final String FAILED = "$failed";

    private final Predicate<String> isOwn;

    ClassInitialization(Predicate<String> isOwn) {
        this.isOwn = isOwn;
    }

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        if (!isOwn.test(type.getName())) {
            return;
        }
        ClassReaderSource classes = context.getHierarchy().getClassSource();
        for (MethodHolder method : type.getMethods()) {
            if (method.hasProgram()) {
                initializeBeforeUses(method.getProgram(), type.getName(), classes);
            }
        }
        if (hasInitializer(type.getName(), classes)) {
            completeInitializer(type, context);
        }
    }

    private void initializeBeforeUses(Program program, String user, ClassReaderSource classes) {
        for (BasicBlock block : program.getBasicBlocks()) {
            for (Instruction instruction : block) {
                String used = classUsedBy(instruction, classes);
                if (used != null && !used.equals(user) && hasInitializer(used, classes)) {
                    Calls.before(instruction, new MethodReference(used, INITIALIZE));
                }
            }
        }
    }

    /** For an inherited member, that is the class that declares it. */
    private static @Nullable String classUsedBy(Instruction instruction, ClassReaderSource classes) {
        MemberReader member = null;
        if (instruction instanceof ConstructInstruction construct) {
            return construct.getType();
        } else if (instruction instanceof GetFieldInstruction get && get.getInstance() == null) {
            member = classes.resolve(get.getField());
        } else if (instruction instanceof PutFieldInstruction put && put.getInstance() == null) {
            member = classes.resolve(put.getField());
        } else if (instruction instanceof InvokeInstruction call && call.getInstance() == null) {
            member = classes.resolve(call.getMethod());
        }
        return member == null ? null : member.getOwnerName();
    }

    private boolean hasInitializer(String name, ClassReaderSource classes) {
        ClassReader type = isOwn.test(name) ? classes.get(name) : null;
        return type != null
                && (type.getMethod(INITIALIZER) != null
                        || !initializedBefore(type, classes).isEmpty());
    }

    /** The superclass, and then the interfaces that have default methods, as far as they have anything to do. */
    private List<String> initializedBefore(ClassReader type, ClassReaderSource classes) {
        List<String> first = new ArrayList<>();
        if (!type.hasModifier(ElementModifier.INTERFACE)) {
            first.add(type.getParent());
            addInterfaces(type, classes, first);
        }
        first.removeIf(name -> !hasInitializer(name, classes));
        return first;
    }

    private static void addInterfaces(ClassReader type, ClassReaderSource classes, List<String> found) {
        for (String name : type.getInterfaces()) {
            ClassReader inherited = classes.get(name);
            if (inherited != null) {
                addInterfaces(inherited, classes, found);
                if (inherited.getMethods().stream()
                        .anyMatch(method -> !method.hasModifier(ElementModifier.ABSTRACT)
                                && !method.hasModifier(ElementModifier.STATIC))) {
                    found.add(name);
                }
            }
        }
    }

    private void completeInitializer(ClassHolder type, ClassHolderTransformerContext context) {
        FieldHolder failed = new FieldHolder(FAILED);
        failed.setType(ValueType.BOOLEAN);
        failed.getModifiers().add(ElementModifier.STATIC);
        type.addField(failed);

        ProgramEmitter check = ProgramEmitter.create(addStatic(type, INITIALIZE), context.getHierarchy());
        check.invoke(
                Checks.class,
                "initialized",
                check.getField(failed.getReference(), ValueType.BOOLEAN),
                check.constant(type.getName()));
        check.exit();

        if (type.getMethod(INITIALIZER) == null) {
            ProgramEmitter.create(addStatic(type, INITIALIZER), context.getHierarchy())
                    .exit();
        }
        Program program = type.getMethod(INITIALIZER).getProgram();
        // The first block only jumps to the second.
        Instruction start = program.basicBlockAt(1).getFirstInstruction();
        for (String name : initializedBefore(type, context.getHierarchy().getClassSource())) {
            Calls.before(start, new MethodReference(name, INITIALIZE));
        }
        wrapFailures(program, failed.getReference(), context);
    }

    private static void wrapFailures(Program program, FieldReference failed, ClassHolderTransformerContext context) {
        int blocks = program.basicBlockCount();
        BasicBlock handler = program.createBasicBlock();
        handler.setExceptionVariable(program.createVariable());
        for (int i = 1; i < blocks; i++) {
            TryCatchBlock attempt = new TryCatchBlock();
            attempt.setHandler(handler);
            program.basicBlockAt(i).getTryCatchBlocks().add(attempt);
        }
        ProgramEmitter code =
                ProgramEmitter.create(program, context.getHierarchy()).enter(handler);
        code.setField(failed, code.constant(1).cast(boolean.class));
        code.invoke(
                        Checks.class,
                        "initializerFailed",
                        Throwable.class,
                        code.var(handler.getExceptionVariable(), Throwable.class))
                .raise();
    }

    private static MethodHolder addStatic(ClassHolder type, MethodDescriptor descriptor) {
        MethodHolder method = new MethodHolder(descriptor);
        method.getModifiers().add(ElementModifier.STATIC);
        method.setLevel(AccessLevel.PUBLIC);
        type.addMethod(method);
        return method;
    }
}
