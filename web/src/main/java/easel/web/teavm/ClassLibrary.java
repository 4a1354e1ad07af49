package easel.web.teavm;

import easel.web.jdk.Refused;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderSource;
import org.teavm.model.FieldHolder;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.PreOptimizingClassHolderSource;
import org.teavm.model.ReferenceCache;
import org.teavm.parsing.ClassRefsRenamer;
import org.teavm.parsing.RenamingClassHolderSource;
import org.teavm.parsing.substitution.DefaultSubstituteClassNameMapping;

/** The classes that a page is compiled from: those of a class loader, with the corrections in {@link easel.web.jdk}. */
public final class ClassLibrary implements ClassHolderSource {
    private static final String JAVA = "java.";
    private static final String CORRECTIONS = Refused.class.getPackageName() + ".";
    private static final Pattern CORRECTION =
            Pattern.compile(Pattern.quote(CORRECTIONS) + "([a-z.]+\\.)(?:Jvm([\\w$]+)|(\\w+)Patch)");
    private static final String ORIGINAL = "original";

    private final LazyClasses files;
    private final ClassHolderSource classes;
    private final ClassRefsRenamer renamer;
    /** Correcting a class changes what it is made from, so it can be done only once. */
    private final Map<String, Optional<ClassHolder>> corrected = new HashMap<>();

    /** Reads classes from a loader that also finds TeaVM's and Easel's, and leaves their code as it was written. */
    public ClassLibrary(ClassLoader loader) {
        this(loader, name -> false, type -> {});
    }

    private ClassLibrary(ClassLoader loader, Predicate<String> isOwn, Consumer<ClassHolder> afterParsing) {
        ReferenceCache references = new ReferenceCache();
        files = new LazyClasses(loader, isOwn, references, afterParsing);
        classes = new RenamingClassHolderSource(
                null, references, files, DefaultSubstituteClassNameMapping.createWithSPI(loader));
        renamer = new ClassRefsRenamer(references, ClassLibrary::nameInPage);
    }

    /** The classes for a {@link JavaTarget}, which takes the same test for the names of the scene's own. */
    public static ClassLibrary forCompiling(ClassLoader loader, Predicate<String> isOwn) {
        return new ClassLibrary(loader, isOwn, type -> {
            if (isOwn.test(type.getName())) {
                type.getMethods().stream()
                        .filter(MethodHolder::hasProgram)
                        .forEach(method -> ImplicitExceptions.keepUnusedSteps(method.getProgram()));
            }
            PreOptimizingClassHolderSource.optimize(name -> type, type.getName());
        });
    }

    /** The declarations of a class that is not part of the class library. */
    public @Nullable ClassHolder withoutCode(String name) {
        return files.withoutCode(name);
    }

    private static String nameInPage(String name) {
        return name.startsWith(CORRECTIONS) ? CORRECTION.matcher(name).replaceFirst(JAVA + "$1$2$3") : name;
    }

    @Override
    public @Nullable ClassHolder get(String name) {
        return corrected
                .computeIfAbsent(name, key -> Optional.ofNullable(correct(key)))
                .orElse(null);
    }

    private @Nullable ClassHolder correct(String name) {
        if (!name.startsWith(JAVA)) {
            return name.startsWith(CORRECTIONS) ? renamed(name) : classes.get(name);
        }
        int dot = name.lastIndexOf('.') + 1;
        String folder = CORRECTIONS + name.substring(JAVA.length(), dot);
        ClassHolder replacement = renamed(folder + "Jvm" + name.substring(dot));
        if (replacement != null) {
            return replacement;
        }
        ClassHolder type = classes.get(name);
        ClassHolder patch = renamed(folder + name.substring(dot) + "Patch");
        if (type != null && patch != null) {
            apply(patch, type);
        }
        return type;
    }

    private @Nullable ClassHolder renamed(String name) {
        ClassHolder type = classes.get(name);
        return type == null ? null : renamer.rename(type);
    }

    private static void apply(ClassHolder patch, ClassHolder type) {
        List<MethodHolder> methods = List.copyOf(patch.getMethods());
        List<FieldHolder> fields = List.copyOf(patch.getFields());
        patch.removeAllMethods();
        patch.removeAllFields();
        fields.stream().filter(field -> type.getField(field.getName()) == null).forEach(type::addField);
        methods.stream()
                .filter(method -> !method.hasProgram() && method.getName().startsWith(ORIGINAL))
                .forEach(method -> keepOriginal(method.getDescriptor(), type));
        for (MethodHolder method : methods) {
            if (method.getName().equals("<clinit>")) {
                throw new IllegalStateException("The patch of " + type.getName() + " has a static initializer");
            }
            boolean refused = method.getAnnotations().get(Refused.class.getName()) != null;
            boolean moves = !refused && method.hasProgram() && !method.getName().equals("<init>");
            MethodHolder old = type.getMethod(method.getDescriptor());
            if (old != null && (refused || moves)) {
                type.removeMethod(old);
            }
            if (moves) {
                type.addMethod(method);
            }
        }
    }

    /** Renames the class's {@code pow} to {@code originalPow}. */
    private static void keepOriginal(MethodDescriptor kept, ClassHolder type) {
        String name = kept.getName().substring(ORIGINAL.length());
        name = Character.toLowerCase(name.charAt(0)) + name.substring(1);
        MethodHolder old = type.getMethod(new MethodDescriptor(name, kept.getSignature()));
        if (old == null || !old.hasProgram()) {
            throw new IllegalStateException(type.getName() + " has no Java method to keep as " + kept);
        }
        MethodHolder copy = new MethodHolder(kept);
        copy.getModifiers().addAll(old.getModifiers());
        copy.setLevel(old.getLevel());
        copy.setProgram(old.getProgram());
        type.removeMethod(old);
        type.addMethod(copy);
    }
}
