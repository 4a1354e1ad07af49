package easel.build;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;

/** Gives javac the shared code as its source path, so that it reads only what is used. Notes what it asks and writes. */
final class CompilerFiles extends ForwardingJavaFileManager<StandardJavaFileManager> {
    private final SharedJava shared;
    private final Set<Path> hidden;
    private final Set<String> packages;
    private final Map<Path, Set<String>> written = new HashMap<>();

    /**
     * @param hidden the files that javac has been given already, or whose classes it has
     * @param packages takes the packages that javac lists
     */
    CompilerFiles(StandardJavaFileManager files, SharedJava shared, Set<Path> hidden, Set<String> packages) {
        super(files);
        this.shared = shared;
        this.hidden = hidden;
        this.packages = packages;
    }

    /** A file to hand to javac. */
    JavaFileObject source(Path file) {
        return new Source(file, "");
    }

    /** The internal names of the classes that were written for a file. */
    Set<String> classesOf(Path file) {
        return written.getOrDefault(file, Set.of());
    }

    @Override
    public Iterable<JavaFileObject> list(
            Location location, String javaPackage, Set<JavaFileObject.Kind> kinds, boolean recurse) throws IOException {
        if (location != StandardLocation.SOURCE_PATH || !shared.isSearched(javaPackage)) {
            return super.list(location, javaPackage, kinds, recurse);
        }
        packages.add(javaPackage);
        List<JavaFileObject> sources = new ArrayList<>();
        shared.classesIn(javaPackage).forEach((name, file) -> {
            if (!hidden.contains(file)) {
                sources.add(new Source(file, javaPackage.isEmpty() ? name : javaPackage + "." + name));
            }
        });
        return sources;
    }

    @Override
    public String inferBinaryName(Location location, JavaFileObject file) {
        return file instanceof Source source ? source.className : super.inferBinaryName(location, file);
    }

    @Override
    public JavaFileObject getJavaFileForOutput(
            Location location, String className, JavaFileObject.Kind kind, FileObject source) throws IOException {
        written.computeIfAbsent(Path.of(source.toUri()), file -> new TreeSet<>())
                .add(className.replace('.', '/'));
        return super.getJavaFileForOutput(location, className, kind, source);
    }

    /** javac itself would refuse a byte-order mark. */
    private final class Source extends SimpleJavaFileObject {
        private final Path file;
        private final String className;

        Source(Path file, String className) {
            super(file.toUri(), Kind.SOURCE);
            this.file = file;
            this.className = className;
        }

        @Override
        public String getName() {
            return file.toString();
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) throws IOException {
            try {
                return shared.text(file);
            } catch (BuildException noText) {
                throw new IOException(noText.getMessage(), noText);
            }
        }
    }
}
