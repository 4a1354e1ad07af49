package easel.build.names;

import easel.Tweak;
import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;

/** A scene's compiled classes, by their internal names, such as {@code boats/Hull}. */
final class OwnClasses {
    /** A method, and the class that declares it. */
    record Code(String owner, MethodNode method) {}

    private final Map<String, ClassNode> classes = new HashMap<>();

    OwnClasses(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(".class")).toList()) {
                ClassNode type = new ClassNode();
                new ClassReader(Files.readAllBytes(file))
                        .accept(type, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
                classes.put(type.name, type);
            }
        }
    }

    boolean has(String type) {
        return classes.containsKey(type);
    }

    /** A class, its base classes, and then its interfaces. Of the library's, only the nearest are listed. */
    Set<String> lineage(String type) {
        Set<String> lineage = new LinkedHashSet<>(List.of(type));
        ClassNode node = classes.get(type);
        if (node != null) {
            lineage.addAll(lineage(node.superName));
            node.interfaces.forEach(implemented -> lineage.addAll(lineage(implemented)));
        }
        return lineage;
    }

    private List<ClassNode> ownLineage(String type) {
        return lineage(type).stream().filter(this::has).map(classes::get).toList();
    }

    /** The method that a class has or inherits; null if it is abstract or the library's. */
    @Nullable
    Code method(String type, String name, String descriptor) {
        for (ClassNode node : ownLineage(type)) {
            for (MethodNode method : node.methods) {
                if (method.name.equals(name) && method.desc.equals(descriptor) && method.instructions.size() > 0) {
                    return new Code(node.name, method);
                }
            }
        }
        return null;
    }

    /** The field that a class has or inherits; null if it is the library's. */
    @Nullable
    FieldNode field(String type, String name) {
        for (ClassNode node : ownLineage(type)) {
            for (FieldNode field : node.fields) {
                if (field.name.equals(name)) {
                    return field;
                }
            }
        }
        return null;
    }

    /** The names of an enum's constants; none for any other class. */
    List<String> constants(String type) {
        return ownLineage(type).stream()
                .flatMap(node -> node.fields.stream())
                .filter(field -> (field.access & Opcodes.ACC_ENUM) != 0)
                .map(field -> field.name)
                .toList();
    }

    /** The methods of a class that the library can call, such as a scene's {@code draw}. */
    List<Code> callbacks(String type) {
        Set<String> declared = new HashSet<>();
        lineage(type).stream().filter(name -> !has(name)).forEach(name -> addMethodNames(load(name), declared));
        List<Code> callbacks = new ArrayList<>();
        for (ClassNode node : ownLineage(type)) {
            for (MethodNode method : node.methods) {
                boolean isButton = method.visibleAnnotations != null
                        && method.visibleAnnotations.stream()
                                .anyMatch(mark -> mark.desc.equals(Tweak.class.descriptorString()));
                if ((declared.contains(method.name) || isButton) && method.instructions.size() > 0) {
                    callbacks.add(new Code(node.name, method));
                }
            }
        }
        return callbacks;
    }

    private static void addMethodNames(Class<?> type, Set<String> names) {
        Stream.concat(Stream.of(type.getMethods()), Stream.of(type.getDeclaredMethods()))
                .map(Method::getName)
                .forEach(names::add);
    }

    private static Class<?> load(String libraryType) {
        try {
            return Class.forName(libraryType.replace('/', '.'), false, OwnClasses.class.getClassLoader());
        } catch (ClassNotFoundException notInThisRuntime) {
            return Object.class;
        }
    }
}
