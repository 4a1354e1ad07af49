package easel.build;

import easel.common.Fingerprint;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.util.Collection;
import java.util.Map;
import java.util.TreeMap;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/** Reads and changes what is inside compiled classes. It is a class of its own so that a cached scene starts without ASM. */
record ClassContents(ClassFiles files) {
    void removeLineNumbers(Collection<String> names) throws IOException {
        for (String name : names) {
            ClassWriter plain = new ClassWriter(0);
            new ClassReader(Files.readAllBytes(files.file(name))).accept(plain, ClassReader.SKIP_DEBUG);
            Files.write(files.file(name), plain.toByteArray());
        }
    }

    /** Fingerprints of all that other files can see of some classes: their declarations and constants, but no code. */
    Map<String, String> declarations(Collection<String> names) throws IOException {
        Map<String, String> fingerprints = new TreeMap<>();
        for (String name : names) {
            ClassNode type = new ClassNode();
            new ClassReader(Files.readAllBytes(files.file(name)))
                    .accept(type, ClassReader.SKIP_CODE | ClassReader.SKIP_DEBUG);
            boolean insideCode = type.outerClass != null;
            if (!insideCode) {
                // A private field stays, since it hides an inherited one.
                type.methods.removeIf(method -> (method.access & (Opcodes.ACC_PRIVATE | Opcodes.ACC_SYNTHETIC)) != 0);
                type.innerClasses.removeIf(inner -> !name.equals(inner.outerName) && !name.equals(inner.name));
                type.nestMembers = null;
                ClassWriter declared = new ClassWriter(0);
                type.accept(declared);
                fingerprints.put(name, Fingerprint.of(ByteBuffer.wrap(declared.toByteArray())));
            }
        }
        return fingerprints;
    }
}
