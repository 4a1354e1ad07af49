package easel.launcher;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.charset.Charset;
import java.nio.file.FileSystem;
import java.nio.file.FileSystemException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Stream;

/**
 * Runs the {@code easel} command, and first builds it if its sources have changed.
 *
 * <p>Each build has a folder in {@code target/launcher}, so that none changes under a command that is still running,
 * and the file {@code current} names the newest. The scripts start this class from that build. On a fresh clone they
 * start it from this source file, so it uses nothing but the JDK. In the archive, a build takes its jars from
 * {@code lib} and needs no Maven.
 */
public final class Launcher {
    private static final List<String> SOURCES = List.of("pom.xml", "gl-abstractions", "shaders", "web", "tools");
    private static final List<String> NOT_SOURCES = List.of("target", "test", "conformance", "bench");
    private static final String OWN_SOURCE = "tools/cli/src/main/java/easel/launcher/Launcher.java";
    private static final String BUILDS = "target/launcher";
    private static final String LIB = "lib";
    private static final int BUILDS_KEPT = 4;
    private static final int LONGEST_PAUSE_MILLISECONDS = 2048;

    /** Set in a JVM that a build starts, which must not start another even if a file was saved meanwhile. */
    private static final String JUST_BUILT = "easel.justBuilt";

    private final Path home;
    private final Path builds;
    private final String fingerprint;

    private Launcher(Path home) {
        this.home = home;
        builds = home.resolve(BUILDS);
        long sources = 0;
        for (String name : isArchive(home) ? List.of(LIB) : SOURCES) {
            sources += fingerprint(new File(home.toFile(), name));
        }
        fingerprint = Long.toHexString(sources) + " " + System.getProperty("java.vm.version") + " "
                + System.getProperty("java.home");
    }

    /** Takes the checkout's folder, and then the command's own arguments. */
    public static void main(String[] args) throws Exception {
        Launcher launcher = new Launcher(Path.of(args[0]).toRealPath());
        String[] command = Arrays.copyOfRange(args, 1, args.length);
        String build = System.getProperty("easel.build");
        if (build != null && (Boolean.getBoolean(JUST_BUILT) || launcher.isFresh(launcher.builds.resolve(build)))) {
            Class.forName("easel.cli.Easel").getMethod("main", String[].class).invoke(null, (Object) command);
            return;
        }
        if (!Files.isWritable(Files.exists(launcher.builds) ? launcher.builds : launcher.home)) {
            fail("Easel keeps what it builds in " + launcher.builds + ", and may not write there.\n" + "Try: copy "
                    + launcher.home + " into a folder of your own.");
        }
        // A stale build leaves the building to this file's source, which may be among what has changed.
        try {
            List<String> next = build == null
                    ? launcher.start(launcher.freshBuild())
                    : launcher.java(launcher.home.resolve(OWN_SOURCE).toString());
            next.addAll(List.of(command));
            System.exit(run(new ProcessBuilder(next).inheritIO()));
        } catch (IOException e) {
            fail("Easel could not keep its build in " + launcher.builds + ": " + e.getMessage()
                    + "\nTry: see that the disk has room, and that you may write all that is in that folder.");
        }
    }

    /** Whether a folder is the unpacked archive, which comes built and has nothing for Maven to work on. */
    public static boolean isArchive(Path home) {
        return Files.isDirectory(home.resolve(LIB)) && !Files.exists(home.resolve("pom.xml"));
    }

    /** A number that changes when any file below this one is edited, added, moved or removed. */
    private static long fingerprint(File file) {
        String name = file.getName();
        if (name.startsWith(".") || NOT_SOURCES.contains(name)) {
            return 0;
        }
        // Most are Java files, and asking each for its children would slow every start.
        File[] children = name.endsWith(".java") ? null : file.listFiles();
        if (children == null) {
            long mixed = ((file.lastModified() * 31 + file.length()) * 31 + file.hashCode()) * 0x9E3779B97F4A7C15L;
            return mixed ^ (mixed >>> 29);
        }
        long sum = 0;
        for (File child : children) {
            sum += fingerprint(child);
        }
        return sum;
    }

    private boolean isFresh(Path build) throws IOException {
        Path record = build.resolve("fingerprint");
        return Files.exists(record) && Files.readString(record).equals(fingerprint);
    }

    private Path freshBuild() throws IOException, InterruptedException {
        Path current = builds.resolve("current");
        try (FileChannel turn = lockFile(home)) {
            turn.lock();
            if (Files.exists(current)
                    && isFresh(builds.resolve(Files.readString(current).strip()))) {
                return builds.resolve(Files.readString(current).strip());
            }
            System.err.println(isArchive(home) ? "Preparing Easel for this computer..." : "Building Easel...");
            Path build = builds.resolve("build-" + System.currentTimeMillis());
            assemble(build, isArchive(home) ? unpackedJars() : builtJars());
            rehearse(build);
            // With no line ending, since cmd and Git Bash would each need their own.
            rename(Files.writeString(builds.resolve("next"), build.getFileName().toString()), current);
            removeOldBuilds();
            return build;
        }
    }

    /** The file that a process locks while it builds. */
    public static FileChannel lockFile(Path home) throws IOException {
        Path builds = Files.createDirectories(home.resolve(BUILDS));
        return FileChannel.open(builds.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    }

    private List<Path> unpackedJars() throws IOException {
        try (Stream<Path> files = Files.list(home.resolve(LIB))) {
            // macOS may leave a hidden file beside each.
            return files.filter(file -> file.getFileName().toString().matches("[^.].*\\.jar"))
                    .sorted()
                    .toList();
        }
    }

    private List<Path> builtJars() throws IOException, InterruptedException {
        build(home, "tools/cli", "package").ifPresent(why -> fail("Easel itself did not build:\n" + why));
        Path built = home.resolve("tools/cli").resolve(BUILDS);
        List<Path> jars = new ArrayList<>(List.of(built.resolve("easel-cli.jar")));
        for (String jar : Files.readString(built.resolve("classpath")).split(File.pathSeparator, -1)) {
            jars.add(Path.of(jar));
        }
        return jars;
    }

    /**
     * Has Maven build some modules and those that they need, without the checks and apart from what {@code mvn verify}
     * builds. The caller holds the lock.
     *
     * @return why that failed, if it did
     */
    public static Optional<String> build(Path home, String modules, String... goals)
            throws IOException, InterruptedException {
        Path log = home.resolve(BUILDS).resolve("maven.log");
        ProcessBuilder maven = maven(home, "-q", "-Dquick", "-Plauncher", "-pl", modules, "-am");
        maven.command().addAll(List.of(goals));
        try {
            if (run(maven.redirectErrorStream(true).redirectOutput(log.toFile())) == 0) {
                return Optional.empty();
            }
        } catch (IOException e) {
            return Optional.of("Easel is built with Maven, and mvn could not be started (" + e.getMessage() + ").\n"
                    + "Try: install Maven 3.8 or newer, and put it on the PATH. On Debian: sudo apt install maven");
        }
        String output = new String(Files.readAllBytes(log), charset("native.encoding"));
        return Optional.of(output.split("(\\[ERROR] )?-> \\[Help 1]", 2)[0].strip());
    }

    /** Maven, ready to run in a checkout on the JDK that is running now. */
    public static ProcessBuilder maven(Path checkout, String... arguments) {
        ProcessBuilder maven = new ProcessBuilder(File.separatorChar == '\\' ? "mvn.cmd" : "mvn", "-B");
        maven.command().addAll(List.of(arguments));
        maven.environment().put("JAVA_HOME", System.getProperty("java.home"));
        return maven.directory(checkout.toFile());
    }

    /** Runs a program to its end, and returns its exit status. If this JVM is stopped first, so is the program. */
    public static int run(ProcessBuilder program) throws IOException, InterruptedException {
        Process process = program.start();
        Runtime.getRuntime().addShutdownHook(new Thread(process::destroy));
        return process.waitFor();
    }

    /** Copies Easel's jars and any new libraries, and writes a jar that points at them all. */
    private void assemble(Path build, List<Path> jars) throws IOException, InterruptedException {
        Files.createDirectories(build);
        Files.createDirectories(builds.resolve("libraries"));
        // The JVM opens jars in order until it finds a class, so those that every command needs come first.
        List<Path> ordered = new ArrayList<>();
        for (Path jar : jars) {
            if (jar.getFileName().toString().contains("-natives-")) {
                unpackNatives(jar, build);
            } else {
                ordered.add(jar);
            }
        }
        ordered.sort(Comparator.comparing(jar ->
                !jar.getFileName().toString().matches("(easel|picocli|lwjgl|joml|jspecify|commons-io|guava)-.*")));
        // The JVM archives classes only from jars that a manifest names by a relative path.
        List<String> addresses = new ArrayList<>();
        for (Path jar : ordered) {
            String name = jar.getFileName().toString();
            String copied = name.startsWith("easel-") ? name : "../libraries/" + name;
            String address = jar.startsWith(home.resolve(LIB)) ? "../../../" + LIB + "/" + name : copied;
            if (!Files.exists(build.resolve(address))) {
                rename(Files.copy(jar, build.resolve("unfinished")), build.resolve(address));
            }
            addresses.add(address);
        }
        Manifest manifest = new Manifest();
        Attributes attributes = manifest.getMainAttributes();
        attributes.put(Attributes.Name.MANIFEST_VERSION, "1.0");
        attributes.put(Attributes.Name.MAIN_CLASS, Launcher.class.getName());
        attributes.put(Attributes.Name.CLASS_PATH, String.join(" ", addresses));
        // From JDK 24 on, LWJGL draws warnings without these.
        attributes.putValue("Enable-Native-Access", "ALL-UNNAMED");
        attributes.putValue("Add-Exports", "java.base/jdk.internal.misc");
        try (OutputStream file = Files.newOutputStream(build.resolve("easel.jar"))) {
            new JarOutputStream(file, manifest).finish();
        }
        Files.writeString(build.resolve("fingerprint"), fingerprint);
        // The shell script need not test the version of this JDK again.
        Files.writeString(build.resolve("jdk"), System.getProperty("java.home"));
    }

    /** On Windows, a virus scanner may hold a fresh file for a moment. {@code HeldFiles} does this for built code. */
    private static void rename(Path from, Path to) throws IOException, InterruptedException {
        for (int pause = 1; ; pause *= 2) {
            try {
                Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);
                return;
            } catch (FileSystemException held) {
                if (pause > LONGEST_PAUSE_MILLISECONDS) {
                    throw held;
                }
                Thread.sleep(pause);
            }
        }
    }

    /** Left in their jars, they would be unpacked by whichever processes need them first. Two that do so at once crash. */
    private static void unpackNatives(Path jar, Path build) throws IOException {
        String system = System.getProperty("os.name");
        String platform = (system.startsWith("Windows") ? "windows" : system.startsWith("Mac") ? "macos" : "linux")
                + (System.getProperty("os.arch").equals("aarch64") ? "-arm64" : "");
        if (!jar.toString().endsWith("-natives-" + platform + ".jar")) {
            return;
        }
        try (FileSystem zip = FileSystems.newFileSystem(jar);
                Stream<Path> entries = Files.walk(zip.getPath("/"))) {
            for (Path library : entries.filter(entry -> entry.toString().matches(".*\\.(so|dll|dylib)"))
                    .toList()) {
                Files.copy(library, build.resolve(library.getFileName().toString()));
            }
        }
    }

    /**
     * Runs a scene once and archives the classes that it loads, which shortens the start of every later run. An archive
     * made at exit would leave out picocli, whose class files are old.
     */
    private void rehearse(Path build) throws IOException, InterruptedException {
        Path classes = build.resolve("classes.txt");
        Path archive = build.resolve("classes.jsa");
        writeOptions(build, "-XX:DumpLoadedClassList=" + classes);
        rehearsalStep(build, "rehearse");
        writeOptions(build, "-Xshare:dump", "-XX:SharedClassListFile=" + classes, "-XX:SharedArchiveFile=" + archive);
        boolean archived = rehearsalStep(build, "archive");
        writeOptions(build, archived ? "-XX:SharedArchiveFile=" + archive : "-Xshare:auto");
    }

    private boolean rehearsalStep(Path build, String name) throws IOException, InterruptedException {
        ProcessBuilder java = new ProcessBuilder(start(build));
        java.command().add(name);
        File log = build.resolve(name + ".log").toFile();
        return run(java.redirectErrorStream(true).redirectOutput(log)) == 0;
    }

    private static void writeOptions(Path build, String... archiveOptions) throws IOException {
        List<String> options = new ArrayList<>();
        options.add("-Deasel.build=" + build.getFileName());
        // These four only shorten the start.
        options.add("-XX:CompileThresholdScaling=4"); // On two cores, compiling code that runs once delays the rest.
        options.add("-Dorg.lwjgl.system.allocator=system");
        options.add("-Dorg.lwjgl.util.NoHashChecks=true");
        options.add("-XX:+UseSerialGC");
        options.add("-XX:InitialRAMPercentage=6"); // In the usual heap, TeaVM spends a quarter of its time collecting.
        options.add("-Djoml.nounsafe"); // With Unsafe, matrix.get(heapBuffer) crashes the JVM.
        options.add("-Xlog:disable"); // The JVM would write notes about the archive to standard output.
        options.add(quoted("-Dorg.lwjgl.librarypath=" + build));
        Arrays.stream(archiveOptions).map(Launcher::quoted).forEach(options::add);
        if (System.getProperty("os.name").startsWith("Mac")) {
            options.add("-XstartOnFirstThread"); // Only that thread may open a window.
        }
        // Java reads this file as it reads its command line.
        Files.write(build.resolve("options"), options, charset("sun.jnu.encoding"));
    }

    private static String quoted(String option) {
        return '"' + option.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }

    /** What the scripts run, up to the command's own arguments. */
    private List<String> start(Path build) {
        return java(
                "@" + build.resolve("options"),
                "-D" + JUST_BUILT + "=true",
                "-jar",
                build.resolve("easel.jar").toString());
    }

    private List<String> java(String... program) {
        List<String> line = new ArrayList<>(List.of(program));
        line.add(0, Path.of(System.getProperty("java.home"), "bin", "java").toString());
        line.add(home.toString());
        return line;
    }

    private void removeOldBuilds() throws IOException {
        try (Stream<Path> entries = Files.list(builds)) {
            entries.filter(entry -> entry.getFileName().toString().startsWith("build-"))
                    .sorted(Comparator.reverseOrder())
                    .skip(BUILDS_KEPT)
                    .forEach(old -> remove(old.toFile()));
        }
    }

    /** Windows refuses to delete a jar that is in use; a later build tries again. */
    private static void remove(File build) {
        File[] files = build.listFiles();
        for (File file : files == null ? new File[0] : files) {
            file.setWritable(true); // The class archive is read-only, and from JDK 25 on that keeps it on Windows.
            file.delete();
        }
        build.delete();
    }

    private static Charset charset(String property) {
        return Charset.forName(System.getProperty(property));
    }

    private static void fail(String message) {
        System.err.println(message);
        System.exit(1);
    }
}
