package easel.web.teavm;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.teavm.asm.ClassReader;
import org.teavm.asm.tree.ClassNode;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderSource;
import org.teavm.model.ElementModifier;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.Program;
import org.teavm.model.ReferenceCache;
import org.teavm.parsing.Parser;

/**
 * Reads class files, and parses a class's code only when it is asked for. TeaVM's own reader parses all of it at once, even if
 * the question is only whether the class exists or what it extends.
 */
final class LazyClasses implements ClassHolderSource {
    private final ClassLoader loader;
    private final Predicate<String> isOwn;
    private final Parser parser;
    private final Consumer<ClassHolder> afterParsing;

    /** {@code afterParsing} may change the code of a class's methods. */
    LazyClasses(
            ClassLoader loader,
            Predicate<String> isOwn,
            ReferenceCache references,
            Consumer<ClassHolder> afterParsing) {
        this.loader = loader;
        this.isOwn = isOwn;
        this.afterParsing = afterParsing;
        parser = new Parser(references);
    }

    @Override
    public @Nullable ClassHolder get(String name) {
        ClassFile file = read(name);
        return file == null ? null : file.outline();
    }

    @Nullable
    ClassHolder withoutCode(String name) {
        ClassFile file = read(name);
        return file == null ? null : file.parse(ClassReader.SKIP_CODE);
    }

    private @Nullable ClassFile read(String name) {
        URL file = loader.getResource(name.replace('.', '/') + ".class");
        // TeaVM would try to compile the JDK's own classes, and report what fails deep inside.
        if (file == null || file.getProtocol().equals("jrt")) {
            return null;
        }
        try (InputStream bytes = file.openStream()) {
            ClassReader reader = new ClassReader(bytes);
            return new ClassFile(isOwn.test(name) ? TryBlocks.withVariablesAssigned(reader) : reader);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private final class ClassFile {
        private final ClassReader reader;
        private @Nullable ClassHolder whole;

        ClassFile(ClassReader reader) {
            this.reader = reader;
        }

        ClassHolder outline() {
            ClassHolder type = parse(ClassReader.SKIP_CODE);
            for (MethodHolder method : type.getMethods()) {
                if (!method.hasModifier(ElementModifier.ABSTRACT) && !method.hasModifier(ElementModifier.NATIVE)) {
                    method.setProgramSupplier(asked -> codeOf(asked.getDescriptor()));
                }
            }
            return type;
        }

        private Program codeOf(MethodDescriptor method) {
            if (whole == null) {
                whole = parse(ClassReader.SKIP_FRAMES);
                afterParsing.accept(whole);
            }
            return whole.getMethod(method).getProgram();
        }

        private ClassHolder parse(int skipping) {
            ClassNode node = new ClassNode();
            reader.accept(node, skipping);
            return parser.parseClass(node);
        }
    }
}
