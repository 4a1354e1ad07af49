package easel.build.script;

import easel.build.BuiltScene;
import easel.web.teavm.ClassLibrary;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolderSource;
import org.teavm.model.Instruction;
import org.teavm.model.InvokeDynamicInstruction;
import org.teavm.model.MethodHandle;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.RuntimeConstant;
import org.teavm.model.TextLocation;
import org.teavm.model.instructions.GetFieldInstruction;
import org.teavm.model.instructions.InvokeInstruction;

/** Reads what a scene's classes use of Java's library, and looks each use up in TeaVM's. */
final class LibraryUses {
    private static final String SUFFIX = ".class";

    private final BuiltScene scene;
    private final ClassHolderSource library;
    private final SortedMap<SourceLine, String> missing = new TreeMap<>();
    private final SortedMap<SourceLine, String> others = new TreeMap<>();
    private final Set<PortableAdvice> given = new HashSet<>();

    private LibraryUses(BuiltScene scene, SceneClasses classes) {
        this.scene = scene;
        library = new ClassLibrary(classes);
    }

    static LibraryUses in(BuiltScene scene) throws IOException {
        try (SceneClasses classes = SceneClasses.of(List.of(scene.classes()));
                Stream<Path> files = Files.walk(scene.classes())) {
            LibraryUses uses = new LibraryUses(scene, classes);
            List<String> names = files.map(
                            file -> scene.classes().relativize(file).toString().replace(File.separatorChar, '.'))
                    .filter(name -> name.endsWith(SUFFIX))
                    .sorted()
                    .map(name -> name.substring(0, name.length() - SUFFIX.length()))
                    .toList();
            names.forEach(uses::readClass);
            UnstableOrder.in(scene, names, uses.library)
                    .forEach((line, hint) -> uses.others.merge(line, hint, (first, next) -> first + "\n" + next));
            return uses;
        }
    }

    /** A hint for each line that uses something that a browser lacks. */
    Collection<String> missing() {
        return missing.values();
    }

    /** A hint for the first use of each thing that works differently there, or is costly. */
    Collection<String> others() {
        return others.values();
    }

    private void readClass(String name) {
        for (MethodHolder method : library.get(name).getMethods()) {
            if (method.hasProgram()) {
                for (BasicBlock block : method.getProgram().getBasicBlocks()) {
                    block.forEach(instruction -> read(name, instruction));
                }
                RefusedCalls.find(
                        method.getProgram(),
                        (call, reason, subject) -> add(
                                missing,
                                name,
                                call.getLocation(),
                                "this will not compile for a browser: " + reason,
                                PortableAdvice.on(subject)));
            }
        }
    }

    private void read(String user, Instruction instruction) {
        TextLocation place = instruction.getLocation();
        if (instruction instanceof InvokeInstruction call) {
            check(user, place, call.getMethod());
        } else if (instruction instanceof GetFieldInstruction get) {
            String owner = get.getField().getClassName();
            // The compiler itself supplies some fields, such as System.out, so only their classes are looked up.
            check(user, place, owner, get.getField().getFieldName(), "", true);
        } else if (instruction instanceof InvokeDynamicInstruction lambda) {
            for (RuntimeConstant argument : lambda.getBootstrapArguments()) {
                MethodHandle target =
                        argument.getKind() == RuntimeConstant.METHOD_HANDLE ? argument.getMethodHandle() : null;
                // A record's generated methods have handles of its fields.
                if (target != null && target.getKind().name().startsWith("INVOKE")) {
                    check(
                            user,
                            place,
                            new MethodReference(target.getClassName(), target.getName(), target.signature()));
                }
            }
        }
    }

    private void check(String user, @Nullable TextLocation place, MethodReference method) {
        if (isJava(method.getClassName())) {
            // An interface has Object's methods too.
            boolean found = library.resolve(method) != null
                    || library.resolve(new MethodReference(Object.class.getName(), method.getDescriptor())) != null;
            check(user, place, method.getClassName(), method.getName(), method.signatureToString(), found);
        }
    }

    private void check(
            String user, @Nullable TextLocation place, String owner, String member, String signature, boolean found) {
        if (!isJava(owner)) {
            return;
        }
        String use = owner + "." + member + signature;
        String name = member.equals("<init>") ? "new " + owner : owner + "." + member;
        boolean noClass = library.get(owner) == null;
        PortableAdvice advice = PortableAdvice.on(use);
        if (noClass || !found) {
            String what = noClass ? owner : name + (signature.startsWith("()") ? "()" : " with these parameters");
            add(missing, user, place, "this will not compile for a browser, which has no " + what, advice);
        } else if (advice.trouble() != null && given.add(advice)) {
            add(others, user, place, name + " " + advice.trouble(), advice);
        }
    }

    private void add(
            SortedMap<SourceLine, String> hints,
            String user,
            @Nullable TextLocation place,
            String text,
            PortableAdvice advice) {
        SourceLine line = SourceLine.of(user, place, scene);
        String hint = line + ": hint: " + text + ".\n  Try: " + advice.replacement();
        hints.merge(line, hint, (first, next) -> first.contains(advice.replacement()) ? first : first + "\n" + next);
    }

    private static boolean isJava(String className) {
        return Stream.of("java.", "javax.", "jdk.", "sun.", "com.sun.", "org.w3c.", "org.xml.")
                .anyMatch(className::startsWith);
    }
}
