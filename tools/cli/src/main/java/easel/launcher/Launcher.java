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
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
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
 * {@code lib} and needs no Maven. Nor does a small edit of the core library, which is patched into a copy of the last build.
 */
public final class Launcher {
    /** The commands that run a scene for a long time. Any other ends before the optimizing compiler has earned back its work. */
    public static final List<String> LONG_COMMANDS = List.of("run", "view", "record");

    private static final String CORE = "/gl-abstractions/core/src/main/java/";
    private static final int MOST_FILES_PATCHED = 20;
    /** A patched build has no class archive, and so starts more slowly. After this long, the edits are probably over. */
    private static final long PATCH_KEPT_MILLISECONDS = 8 * 3600 * 1000;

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
    private final Map<File, Long> stamps = new HashMap<>();
    private final String jdk = System.getProperty("java.vm.version") + " " + System.getProperty("java.home");
    private final String fingerprint;

    private Launcher(Path home) {
        this.home = home;
        builds = home.resolve(BUILDS);
        for (String name : isArchive(home) ? List.of(LIB) : SOURCES) {
            addStamps(new File(home.toFile(), name));
        }
        long sum = 0;
        for (long stamp : stamps.values()) {
            sum += stamp;
        }
        fingerprint = Long.toHexString(sum) + " " + jdk;
    }

    /** Takes the checkout's folder, and then the command's own arguments. */
    public static void main(String[] args) throws Exception {
        Launcher launcher = new Launcher(Path.of(args[0]).toRealPath());
        String[] command = Arrays.copyOfRange(args, 1, args.length);
        String build = System.getProperty("easel.build", "");
        if (!build.isEmpty() && (Boolean.getBoolean(JUST_BUILT) || launcher.isFresh(launcher.builds.resolve(build)))) {
            Class.forName("easel.cli.Easel").getMethod("main", String[].class).invoke(null, (Object) command);
            return;
        }
        if (!Files.isWritable(Files.exists(launcher.builds) ? launcher.builds : launcher.home)) {
            fail("Easel keeps what it builds in " + launcher.builds + ", and may not write there.\n" + "Try: copy "
                    + launcher.home + " into a folder of your own.");
        }
        try {
            // Unless it can be patched, a stale build leaves the building to this file's source, which may have changed
            // too.
            Optional<Path> fresh = launcher.freshBuild(build);
            List<String> next = fresh.isPresent()
                    ? launcher.start(fresh.get(), command.length == 0 ? "" : command[0])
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

    /** Gives each file below this one a number that changes when it is edited or moved. */
    private void addStamps(File file) {
        String name = file.getName();
        if (name.startsWith(".") || NOT_SOURCES.contains(name)) {
            return;
        }
        // Most are Java files, and asking each for its children would slow every start.
        File[] children = name.endsWith(".java") ? null : file.listFiles();
        if (children == null) {
            long mixed = ((file.lastModified() * 31 + file.length()) * 31 + file.hashCode()) * 0x9E3779B97F4A7C15L;
            stamps.put(file, mixed ^ (mixed >>> 29));
            return;
        }
        for (File child : children) {
            addStamps(child);
        }
    }

    private boolean isFresh(Path build) throws IOException {
        Path record = build.resolve("fingerprint");
        long patched = build.resolve("patched").toFile().lastModified();
        return Files.exists(record)
                && Files.readString(record).equals(fingerprint)
                && (patched == 0 || System.currentTimeMillis() - patched < PATCH_KEPT_MILLISECONDS);
    }

    /** {@code running} names the build that this class is from, or is empty. */
    private Optional<Path> freshBuild(String running) throws Exception {
        Path current = builds.resolve("current");
        try (FileChannel turn = lockFile(home)) {
            turn.lock();
            if (Files.exists(current)
                    && isFresh(builds.resolve(Files.readString(current).strip()))) {
                return Optional.of(builds.resolve(Files.readString(current).strip()));
            }
            List<String> edited = running.isEmpty() ? List.of() : editsToPatch(builds.resolve(running));
            if (!running.isEmpty() && edited.isEmpty()) {
                return Optional.empty();
            }
            System.err.println(isArchive(home) ? "Preparing Easel for this computer..." : "Building Easel...");
            Path build = Files.createDirectories(builds.resolve("build-" + System.currentTimeMillis()));
            if (edited.isEmpty()) {
                assemble(build, isArchive(home) ? unpackedJars() : builtJars());
                rehearse(build);
            } else {
                patch(builds.resolve(running), build, edited);
            }
            Files.writeString(build.resolve("fingerprint"), fingerprint);
            Files.write(build.resolve("stamps"), stampLines());
            // With no line ending, since cmd and Git Bash would each need their own.
            rename(Files.writeString(builds.resolve("next"), build.getFileName().toString()), current);
            removeOldBuilds();
            return Optional.of(build);
        }
    }

    private List<String> stampLines() {
        List<String> lines = new ArrayList<>(List.of("0 " + jdk));
        stamps.forEach((file, stamp) -> lines.add(stamp + " " + file.getPath().replace(File.separatorChar, '/')));
        return lines;
    }

    private static String pathIn(String stampLine) {
        return stampLine.substring(stampLine.indexOf(' ') + 1);
    }

    /** The files that are new or changed since a build, if they are a few of core's Java files and none is gone. */
    private List<String> editsToPatch(Path build) throws IOException {
        Set<String> before = new HashSet<>(Files.readAllLines(build.resolve("stamps")));
        List<String> edited = stampLines().stream()
                .filter(line -> !before.remove(line))
                .map(Launcher::pathIn)
                .toList();
        boolean small = edited.size() <= MOST_FILES_PATCHED
                && edited.stream().allMatch(file -> file.contains(CORE) && file.endsWith(".java"))
                && before.stream().map(Launcher::pathIn).allMatch(edited::contains);
        return small ? edited : List.of();
    }

    private void patch(Path last, Path build, List<String> edited) throws Exception {
        try (Stream<Path> files = Files.list(last)) {
            for (Path file : files.filter(each -> !each.endsWith("classes.jsa")).toList()) {
                Files.copy(file, build.resolve(file.getFileName()));
            }
        }
        Object errors = Class.forName("easel.build.CorePatch")
                .getMethod("apply", Path.class, Collection.class, Collection.class)
                .invoke(null, build, stampLines().stream().map(Launcher::pathIn).toList(), edited);
        if (!"".equals(errors)) {
            remove(build.toFile());
            fail("Easel itself did not build:\n" + errors);
        }
        Files.writeString(build.resolve("patched"), "");
        writeOptions(build);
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
            return Optional.of(
                    "Easel is built with Maven, and mvn could not be started (" + e.getMessage() + ").\n"
                            + "Try: install Maven 3.8 or newer, from maven.apache.org or your package manager, and put it on the PATH.");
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
        if (rehearsalStep(build, "archive")) {
            // The property is for the JVMs that this one starts.
            writeOptions(build, "-XX:SharedArchiveFile=" + archive, "-Deasel.classArchive=" + archive);
        } else {
            writeOptions(build);
        }
    }

    private boolean rehearsalStep(Path build, String name) throws IOException, InterruptedException {
        ProcessBuilder java = new ProcessBuilder(start(build, name));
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
        options.add("-XX:MaxTenuringThreshold=1"); // What TeaVM keeps for a moment, it keeps to the end.
        options.add("-Djoml.nounsafe"); // With Unsafe, matrix.get(heapBuffer) crashes the JVM.
        options.add("-Xlog:disable"); // The JVM would write notes about the archive to standard output.
        options.add(quoted("-Dorg.lwjgl.librarypath=" + build));
        if (File.separatorChar == '\\') {
            // Windows' temporary folder has the user's name, and Java loads no library from outside its code page.
            options.add(quoted("-Djna.tmpdir=" + build));
        }
        Arrays.stream(archiveOptions).map(Launcher::quoted).forEach(options::add);
        if (System.getProperty("os.name").startsWith("Mac")) {
            options.add("-XstartOnFirstThread"); // Only that thread may open a window.
        }
        // Java reads these files as it reads its command line.
        for (String command : LONG_COMMANDS) {
            Files.write(build.resolve("options-" + command), options, charset("sun.jnu.encoding"));
        }
        options.add("-XX:TieredStopAtLevel=1");
        Files.write(build.resolve("options"), options, charset("sun.jnu.encoding"));
    }

    private static String quoted(String option) {
        return '"' + option.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }

    /** What the scripts run, up to the command's own arguments. */
    private List<String> start(Path build, String command) {
        return java(
                "@" + build.resolve(LONG_COMMANDS.contains(command) ? "options-" + command : "options"),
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
