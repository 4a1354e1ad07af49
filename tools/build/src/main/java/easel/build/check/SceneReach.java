package easel.build.check;

import easel.build.BuiltScene;
import easel.desktop.Libraries;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;

/**
 * What a scene's code can reach, going by the fields and methods that its class files name.
 *
 * @param contained whether all that it can change goes with its class loader and its context
 * @param readsGpu whether what it does may depend on what has been drawn
 */
record SceneReach(boolean contained, boolean readsGpu) {
    private static final int FIELD = 9;
    private static final int INTERFACE_METHOD = 11;

    /** These keep no state for the whole process, start no thread, open no file, and lead to nothing that does. */
    private static final Pattern HARMLESS = Pattern.compile(String.join(
            "|",
            "(easel/|org/joml/|\\[).*",
            "java/lang/(Object|String|StringBuilder|StringBuffer|CharSequence|Math|StrictMath|Enum|Record)\\..*",
            "java/lang/(Number|Byte|Short|Integer|Long|Float|Double|Character|Boolean)\\..*",
            "java/lang/(Iterable|Comparable|Runnable|AutoCloseable|Throwable|\\w*Exception|\\w*Error)\\..*",
            "java/lang/System\\.(out|err|arraycopy|nanoTime|currentTimeMillis|lineSeparator)",
            "java/lang/Class\\.(getName|getSimpleName|desiredAssertionStatus)",
            "java/lang/(invoke/LambdaMetafactory|runtime/ObjectMethods)\\..*",
            "java/io/PrintStream\\.(print|println|printf|format|flush)",
            "java/nio/(\\w*Buffer|ByteOrder|charset/StandardCharsets)\\..*",
            "java/util/(\\w*(List|Map|Set|Queue|Deque|Iterator|Exception)|Map\\$Entry|Collection|Stack|Vector)\\..*",
            "java/util/(Arrays|Collections|Comparator|Objects|Optional\\w*|Random|StringJoiner)\\..*",
            "java/util/Locale\\.(ROOT|US|ENGLISH)",
            "java/util/(function/\\w+|stream/\\w*Stream|stream/Collectors)\\..*"));

    /** By name alone, since a scene's own class may inherit these. */
    private static final Pattern USES_OTHER_THREADS = Pattern.compile(".*\\.parallel\\w*");

    private static final Pattern READS_GPU = Pattern.compile(".*(Query.*|\\.(read\\w*|getBufferSubData|screenshot))");

    static SceneReach of(BuiltScene scene) throws IOException {
        Set<String> own = new HashSet<>();
        Set<String> members = new HashSet<>();
        try (Stream<Path> files = Files.walk(scene.classes())) {
            for (Path file :
                    files.filter(file -> file.toString().endsWith(".class")).toList()) {
                ClassReader type = new ClassReader(Files.readAllBytes(file));
                own.add(type.getClassName());
                addMembers(type, members);
            }
        }
        boolean contained = Libraries.of(scene.classes()).isEmpty()
                // A finalizer would run during a later scene.
                && !scene.mentions("finalize")
                && members.stream().noneMatch(USES_OTHER_THREADS.asMatchPredicate())
                && members.stream()
                        .filter(member -> !own.contains(member.substring(0, member.indexOf('.'))))
                        .allMatch(HARMLESS.asMatchPredicate());
        return new SceneReach(contained, !contained || members.stream().anyMatch(READS_GPU.asMatchPredicate()));
    }

    /** From the constant pool, which also has those of method references. Each is like {@code java/lang/Math.sin}. */
    private static void addMembers(ClassReader type, Set<String> members) {
        char[] buffer = new char[type.getMaxStringLength()];
        for (int item = 1; item < type.getItemCount(); item++) {
            int at = type.getItem(item);
            int tag = at == 0 ? 0 : type.readByte(at - 1);
            if (tag >= FIELD && tag <= INTERFACE_METHOD) {
                int nameAndType = type.getItem(type.readUnsignedShort(at + 2));
                members.add(type.readClass(at, buffer) + "." + type.readUTF8(nameAndType, buffer));
            }
        }
    }
}
