package easel.build;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import easel.common.Fingerprint;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Map;
import java.util.TreeMap;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/** A folder of compiled classes, which go by their internal names, such as {@code engine/Camera$Lens}. */
record ClassFiles(Path folder) {
    /** Leaves an empty folder. */
    void clear() throws IOException {
        MoreFiles.deleteDirectoryContents(Files.createDirectories(folder), RecursiveDeleteOption.ALLOW_INSECURE);
    }

    void copyTo(ClassFiles other, Collection<String> names) throws IOException {
        for (String name : names) {
            Path copy = other.file(name);
            if (!Files.isDirectory(copy.resolveSibling(""))) {
                Files.createDirectories(copy.resolveSibling(""));
            }
            Files.copy(file(name), copy);
        }
    }

    void delete(Collection<String> names) throws IOException {
        for (String name : names) {
            Files.delete(file(name));
        }
    }

    void removeLineNumbers(Collection<String> names) throws IOException {
        for (String name : names) {
            ClassWriter plain = new ClassWriter(0);
            new ClassReader(Files.readAllBytes(file(name))).accept(plain, ClassReader.SKIP_DEBUG);
            Files.write(file(name), plain.toByteArray());
        }
    }

    /** Fingerprints of all that other files can see of some classes: their declarations and constants, but no code. */
    Map<String, String> declarations(Collection<String> names) throws IOException {
        Map<String, String> fingerprints = new TreeMap<>();
        for (String name : names) {
            ClassNode type = new ClassNode();
            new ClassReader(Files.readAllBytes(file(name)))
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

    private Path file(String name) {
        return folder.resolve(name + ".class");
    }
}
