package easel.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.Frame;
import org.objectweb.asm.tree.analysis.SourceInterpreter;
import org.objectweb.asm.tree.analysis.SourceValue;

/** A final static field can still hold state, in an array or a collection. ArchUnit cannot see writes to those. */
class StaticStateTest {
    private static final Set<String> WRITERS = Set.of(
            "add",
            "addAll",
            "push",
            "compareAndSet",
            "put",
            "putIfAbsent",
            "computeIfAbsent",
            "merge",
            "remove",
            "clear",
            "set");

    @Test
    void nothingWritesToAStaticArrayOrCollection() throws Exception {
        List<String> writes = new ArrayList<>();
        for (JavaClass type : ArchitectureTest.EASEL) {
            // The corrections to Java's library must keep the state that it has.
            if (!type.getPackageName().startsWith("easel.web.jdk")) {
                writes.addAll(writesIn(type.getName()));
            }
        }
        // Three record which native code the process has loaded, one stands in for System.nanoTime, and the last is a
        // cache.
        assertThat(writes)
                .containsOnly(
                        "EglExit.LOADED",
                        "EglExit.RELEASED",
                        "Libraries.LOADERS",
                        "FixedSources.NANOSECONDS",
                        "ParsedLibrary.IDLE");
    }

    @Test
    void eachKindOfWriteIsFound() throws Exception {
        assertThat(writesIn(Cache.class.getName())).containsExactly("Cache.RECENT", "Cache.RECENT", "Cache.ALL");
    }

    private static List<String> writesIn(String className) throws IOException, AnalyzerException {
        ClassNode type = new ClassNode();
        new ClassReader(className).accept(type, 0);
        List<String> fields = new ArrayList<>();
        for (MethodNode method : type.methods) {
            Frame<SourceValue>[] frames = new Analyzer<>(new SourceInterpreter()).analyze(type.name, method);
            for (int at = 0; at < frames.length && !method.name.equals("<clinit>"); at++) {
                int depth = depthOfWritten(method.instructions.get(at));
                if (depth > 0 && frames[at] != null) {
                    for (AbstractInsnNode source : frames[at].getStack(frames[at].getStackSize() - depth).insns) {
                        if (source instanceof FieldInsnNode field && field.getOpcode() == Opcodes.GETSTATIC) {
                            fields.add(field.owner.replaceAll(".*[/$]", "") + "." + field.name);
                        }
                    }
                }
            }
        }
        return fields;
    }

    /** How far down the stack the array or collection lies that an instruction changes; 0 if it changes none. */
    private static int depthOfWritten(AbstractInsnNode instruction) {
        if (instruction instanceof MethodInsnNode call) {
            int arguments = Type.getArgumentCount(call.desc);
            boolean writes = call.owner.startsWith("java/util/")
                    && call.getOpcode() != Opcodes.INVOKESTATIC
                    && WRITERS.contains(call.name);
            return call.name.equals("arraycopy") ? 3 : writes ? arguments + 1 : 0;
        }
        return instruction.getOpcode() >= Opcodes.IASTORE && instruction.getOpcode() <= Opcodes.SASTORE ? 3 : 0;
    }

    private static final class Cache {
        static final String[] RECENT = new String[4];
        static final List<String> ALL = new ArrayList<>();

        static void keep(String value) {
            System.arraycopy(RECENT, 0, RECENT, 1, 3);
            RECENT[0] = value;
            ALL.add(value);
        }
    }
}
