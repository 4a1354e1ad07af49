package easel.build.live;

import com.google.common.io.MoreFiles;
import easel.build.Checkout;
import easel.common.CacheFolder;
import easel.common.Fingerprint;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Makes a scene's loops report to a hook, which can name one that never ends, and stop it by throwing. Only a live window
 * and a served page run these classes. A hook has {@code static void pass(String place, boolean entering)}.
 */
public final class LoopChecks {
    private final ClassNode type = new ClassNode();
    private final Class<?> hook;

    private LoopChecks(Class<?> hook) {
        this.hook = hook;
    }

    /** A folder like this one of a build's classes, whose loops call the hook. */
    public static Path addTo(Path classes, Class<?> hook, Path cache) throws IOException {
        long version = Checkout.codeOf(LoopChecks.class).toFile().lastModified();
        // A build's classes are in a folder that is named for their sources.
        String key = Fingerprint.of(classes + " " + hook.getName() + " " + version);
        return new CacheFolder(cache.resolve("loop-checks")).entry(key, copy -> {
            try (Stream<Path> files = Files.walk(classes)) {
                for (Path file : files.filter(Files::isRegularFile).toList()) {
                    Path target = copy.resolve(classes.relativize(file));
                    MoreFiles.createParentDirectories(target);
                    byte[] bytes = Files.readAllBytes(file);
                    Files.write(target, file.toString().endsWith(".class") ? new LoopChecks(hook).addTo(bytes) : bytes);
                }
            }
        });
    }

    private byte[] addTo(byte[] classFile) {
        new ClassReader(classFile).accept(type, 0);
        boolean changed = false;
        for (MethodNode method : type.methods) {
            // Generated bindings are compiled with no file name.
            changed |= type.sourceFile != null && addTo(method);
        }
        if (!changed) {
            return classFile;
        }
        try {
            ClassWriter writer = new ClassWriter(0);
            type.accept(writer);
            return writer.toByteArray();
        } catch (MethodTooLargeException noRoom) {
            return classFile;
        }
    }

    /** Nothing is put between a label and its instruction, so the stack map frames stay right. */
    private boolean addTo(MethodNode method) {
        InsnList code = method.instructions;
        AbstractInsnNode[] original = code.toArray();
        Map<LabelNode, Integer> lines = new HashMap<>();
        Map<LabelNode, String> loops = new HashMap<>();
        LabelNode label = null;
        int line = 0;
        for (AbstractInsnNode node : original) {
            if (node instanceof LabelNode next) {
                label = next;
                lines.put(label, line);
            } else if (node instanceof LineNumberNode number) {
                line = number.line;
                lines.put(label, line);
            } else if (node instanceof JumpInsnNode jump && lines.containsKey(jump.label)) {
                loops.put(jump.label, place(method, lines.get(jump.label)));
                code.insertBefore(jump, call(loops.get(jump.label), false));
            } else if (node instanceof MethodInsnNode call && isRecursive(call, method)) {
                code.insertBefore(call, call(place(method, line), true));
            }
        }
        // A loop is entered from the instruction before it, or by a jump from further up.
        AbstractInsnNode previous = null;
        for (AbstractInsnNode node : original) {
            String place = node instanceof LabelNode start ? loops.remove(start) : null;
            if (place != null && previous == null) {
                code.insert(call(place, true));
            } else if (place != null && previous != null && leadsToNext(previous.getOpcode())) {
                code.insert(previous, call(place, true));
            } else if (node instanceof JumpInsnNode jump && loops.containsKey(jump.label)) {
                code.insertBefore(jump, call(loops.get(jump.label), true));
            }
            previous = node.getOpcode() < 0 ? previous : node;
        }
        method.maxStack += 2;
        return code.size() > original.length;
    }

    private boolean isRecursive(MethodInsnNode call, MethodNode method) {
        return call.owner.equals(type.name) && call.name.equals(method.name) && call.desc.equals(method.desc);
    }

    /** From GOTO to RETURN, the opcodes are those of jumps, switches and returns. */
    private static boolean leadsToNext(int opcode) {
        return (opcode < Opcodes.GOTO || opcode > Opcodes.RETURN) && opcode != Opcodes.ATHROW;
    }

    private String place(MethodNode method, int line) {
        return type.name.replace('/', '.') + "." + method.name + "(" + type.sourceFile + ":" + line + ")";
    }

    private InsnList call(String place, boolean entering) {
        InsnList call = new InsnList();
        call.add(new LdcInsnNode(place));
        call.add(new InsnNode(entering ? Opcodes.ICONST_1 : Opcodes.ICONST_0));
        call.add(
                new MethodInsnNode(Opcodes.INVOKESTATIC, Type.getInternalName(hook), "pass", "(Ljava/lang/String;Z)V"));
        return call;
    }
}
