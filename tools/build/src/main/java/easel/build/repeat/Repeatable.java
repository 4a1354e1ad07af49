package easel.build.repeat;

import easel.Frame;
import easel.build.BuiltScene;
import easel.build.Checkout;
import easel.common.CacheFolder;
import easel.common.Fingerprint;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.SimpleRemapper;

/** Rewrites a scene's classes so that they take their random numbers and their time from {@link FixedSources}. */
public final class Repeatable {
    private static final String SOURCES = Type.getInternalName(FixedSources.class);
    private static final String TAKES_FRAME = "(" + Type.getDescriptor(Frame.class) + ")V";
    private static final String RANDOM = "java/util/Random";
    private static final Set<String> GENERATORS = Set.of(RANDOM, "java/util/SplittableRandom", "org/joml/Random");

    /** {@link FixedSources} has a method of the same name for each of these. */
    private static final Set<String> REPLACED = Set.of(
            "java/lang/Math.random()D",
            "java/lang/StrictMath.random()D",
            "org/joml/Math.random()D",
            "org/joml/Random.newSeed()J",
            "java/lang/System.nanoTime()J",
            "java/lang/System.currentTimeMillis()J",
            "java/util/Collections.shuffle(Ljava/util/List;)V",
            RANDOM + ".current()L" + RANDOM + ";");

    private Repeatable() {}

    /** The same scene, with rewritten classes that are kept below {@code cache}. */
    public static BuiltScene of(BuiltScene scene, Path cache) throws IOException {
        String key = Fingerprint.of("", List.of(scene.classes(), Checkout.codeOf(Repeatable.class)));
        return scene.withClasses(
                new CacheFolder(cache.resolve("repeatable")).entry(key, folder -> copy(scene.classes(), folder)));
    }

    private static void copy(Path classes, Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(classes)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                byte[] bytes = Files.readAllBytes(file);
                write(
                        folder.resolve(classes.relativize(file)),
                        file.toString().endsWith(".class") ? rewritten(bytes) : bytes);
            }
        }
        try (InputStream own = FixedSources.class.getResourceAsStream("FixedSources.class")) {
            write(
                    folder.resolve(SOURCES + ".class"),
                    Objects.requireNonNull(own).readAllBytes());
        }
    }

    private static void write(Path file, byte[] bytes) throws IOException {
        Files.createDirectories(Objects.requireNonNull(file.getParent()));
        Files.write(file, bytes);
    }

    private static byte[] rewritten(byte[] classFile) {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        ClassVisitor calls = new ClassVisitor(Opcodes.ASM9, writer) {
            @Override
            public MethodVisitor visitMethod(
                    int access,
                    String name,
                    String descriptor,
                    @Nullable String signature,
                    String @Nullable [] thrown) {
                boolean startsFrame = (access & Opcodes.ACC_STATIC) == 0
                        && descriptor.equals(TAKES_FRAME)
                        && (name.equals("update") || name.equals("draw"));
                return new Calls(super.visitMethod(access, name, descriptor, signature, thrown), startsFrame);
            }
        };
        // A ThreadLocalRandom cannot be seeded, and a Random has all of its methods.
        SimpleRemapper types = new SimpleRemapper(Opcodes.ASM9, "java/util/concurrent/ThreadLocalRandom", RANDOM);
        new ClassReader(classFile).accept(new ClassRemapper(calls, types), 0);
        return writer.toByteArray();
    }

    private static final class Calls extends MethodVisitor {
        private final boolean startsFrame;

        Calls(MethodVisitor next, boolean startsFrame) {
            super(Opcodes.ASM9, next);
            this.startsFrame = startsFrame;
        }

        @Override
        public void visitCode() {
            super.visitCode();
            if (startsFrame) {
                super.visitVarInsn(Opcodes.ALOAD, 1);
                super.visitMethodInsn(Opcodes.INVOKESTATIC, SOURCES, "moveClockTo", TAKES_FRAME, false);
            }
        }

        @Override
        public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean onInterface) {
            if (GENERATORS.contains(owner) && name.equals("<init>") && descriptor.equals("()V")) {
                super.visitMethodInsn(Opcodes.INVOKESTATIC, SOURCES, "newSeed", "()J", false);
                super.visitMethodInsn(opcode, owner, name, "(J)V", false);
            } else {
                super.visitMethodInsn(opcode, newOwner(owner, name, descriptor), name, descriptor, onInterface);
            }
        }

        /** For method references, such as {@code Math::random}. */
        @Override
        public void visitInvokeDynamicInsn(String name, String descriptor, Handle bootstrap, Object... arguments) {
            for (int i = 0; i < arguments.length; i++) {
                if (arguments[i] instanceof Handle method) {
                    String owner = newOwner(method.getOwner(), method.getName(), method.getDesc());
                    arguments[i] = new Handle(
                            method.getTag(), owner, method.getName(), method.getDesc(), method.isInterface());
                }
            }
            super.visitInvokeDynamicInsn(name, descriptor, bootstrap, arguments);
        }

        private static String newOwner(String owner, String name, String descriptor) {
            return REPLACED.contains(owner + "." + name + descriptor) ? SOURCES : owner;
        }
    }
}
