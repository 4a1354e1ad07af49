package easel.build.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import easel.build.Checkout;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class SubmissionsTest {
    private static final byte[] SCENE = "public class Demo implements easel.Scene {}".getBytes(UTF_8);

    private Path root;

    @BeforeEach
    void findRealFolder(@TempDir Path folder) throws IOException {
        root = folder.toRealPath();
    }

    @Test
    void everyStudentOfAnExportGetsARow() throws IOException {
        write("class/ana/Demo.java", SCENE);
        write("class/ana/handin.zip", zip(Map.of("Demo.java", SCENE)));
        write("class/bo/work.ZIP", zip(Map.of("work\\Demo.java", SCENE, "__MACOSX/work/Demo.java", SCENE)));
        write("class/cy/Demo.java.txt", SCENE);
        write("class/di/target/Demo.java", SCENE);
        write("class/ed/report.pdf", SCENE);
        Files.createDirectories(root.resolve("class/flo"));
        write("class/gus.zip", zip(Map.of("inner.zip", zip(Map.of("Demo.java", SCENE)))));
        write("class/hal/work.rar", SCENE);
        write("class/ida/pom.xml", SCENE);
        write("class/ida/src/Demo.java", SCENE);
        write("class/ida/target/web/Demo.java", SCENE);
        write("class/jo/work.zip", zip(Map.of("José/Demo.java", SCENE), Charset.forName("IBM850")));
        write("class/grades.csv", SCENE);

        Map<String, String> rows = rows("class");

        assertThat(rows.keySet())
                .containsExactly(
                        "ana: ana",
                        "bo: bo/work.ZIP/work",
                        "cy: cy/Demo.java.txt",
                        "di: di/target",
                        "ed: ed",
                        "flo: flo",
                        "gus.zip: gus.zip/inner.zip",
                        "hal: hal/work.rar",
                        "ida: ida/src",
                        "jo: jo/work.zip/José");
        assertThat(rows.values().stream().filter(reason -> !reason.isEmpty()))
                .satisfiesExactly(
                        reason -> assertThat(reason).contains("does not end in .java"),
                        reason -> assertThat(reason).contains("1 .pdf").doesNotContain("report"),
                        reason -> assertThat(reason).contains("is empty"),
                        reason -> assertThat(reason).contains("not a zip"));
        assertThat(find("class").unread()).containsExactly(root.resolve("class/grades.csv"));
    }

    @Test
    void anExportCanBeOneZipAndALooseSceneHidesNobody() throws IOException {
        byte[] work = zip(Map.of("Demo.java", SCENE));
        write(
                "all.zip",
                zip(Map.of(
                        "Task/a/w.zip", work, "Task/b/w.zip", work, "Task/c/x.pdf", SCENE, "Task/Demo.java", SCENE)));

        assertThat(rows("all.zip").keySet()).containsExactly(": ", "a: a/w.zip", "b: b/w.zip", "c: c");
    }

    @Test
    void aPatternThatMissesAStudentStillGivesThemARow() throws IOException {
        write("samples/students/a/task/Demo.java", SCENE);
        write("samples/students/b/task/notes.txt", SCENE);
        write("samples/students/c/other/Demo.java", SCENE);
        write("samples/students/d/notes/x.txt", SCENE);
        write("samples/assets/crate.png", SCENE);

        assertThat(rows("samples/students/a/task", "samples/students/b/task"))
                .hasSize(4)
                .hasEntrySatisfying(
                        "students/c: students/c/task",
                        reason -> assertThat(reason).contains("no folder named task"));
        assertThat(rows("samples").keySet())
                .containsExactly(
                        "students/a: students/a/task",
                        "students/b: students/b",
                        "students/c: students/c/other",
                        "students/d: students/d");
        assertThatThrownBy(() -> rows("samples/students/d")).hasMessageContaining("There is no scene in");
    }

    @Test
    void aBadZipIsRefusedWithItsReasonAndLeavesNothing() throws IOException {
        Map<String, byte[]> many = new HashMap<>();
        for (int i = 0; i <= 20_000; i++) {
            many.put("f" + i, new byte[0]);
        }
        byte[] deep = zip(Map.of("Demo.java", SCENE));
        for (int i = 0; i < 3; i++) {
            deep = zip(Map.of("in.zip", deep));
        }
        write("class/a.zip", zip(Map.of("Demo.java", SCENE, "x/../../../../../Out.java", SCENE)));
        write("class/b.zip", zip(Map.of(root.resolve("Out.java").toString(), SCENE)));
        write("class/c.zip", stating(501 << 20));
        write("class/d.zip", stating(1));
        write("class/e.zip", zip(many));
        write("class/f.zip", deep);
        write("class/g.zip", Arrays.copyOf(deep, 100));
        write("class/h.zip", zip(Map.of("x", SCENE, "x/y", SCENE)));

        assertThat(rows("class").values())
                .satisfiesExactly(
                        reason -> assertThat(reason).contains("leads out"),
                        reason -> assertThat(reason).contains("leads out"),
                        reason -> assertThat(reason).contains("more than 500 MB"),
                        reason -> assertThat(reason).contains("longer than the zip says"),
                        reason -> assertThat(reason).contains("more than 20000 files"),
                        reason -> assertThat(reason).contains("inside 3 other zips"),
                        reason -> assertThat(reason).contains("is damaged"),
                        reason -> assertThat(reason).contains("cannot be a file here"));
        try (Stream<Path> files = Files.walk(root)) {
            assertThat(files).noneMatch(file -> file.toString().endsWith(".java"));
        }
    }

    /** Other systems have no such names. */
    @Test
    @EnabledOnOs(OS.LINUX)
    void aNameThatIsNotUtf8IsNamedAsTheCause() throws Exception {
        write("class/a/Demo.java", SCENE);
        new ProcessBuilder("sh", "-c", "cp -r a \"$(printf 'Jos\\351')\"")
                .directory(root.resolve("class").toFile())
                .start()
                .waitFor();

        assertThat(rows("class").values()).hasSize(2).anyMatch(reason -> reason.contains("is not valid UTF-8"));
    }

    @Test
    void namesSortAsPeopleSortThem() {
        List<String> names = List.of("Ávila", "bell", "Li Wei", "Lia", "Łukasz", "Mo", "s2", "S10", "Zed");
        assertThat(names.stream().sorted().sorted(new NameOrder())).containsExactlyElementsOf(names);
    }

    private Submissions find(String... names) throws IOException {
        List<String> paths =
                Stream.of(names).map(name -> root.resolve(name).toString()).toList();
        return new Submissions(new Checkout(root), paths, root.resolve("report"));
    }

    /** The reasons by owner and folder. A scene has none. */
    private Map<String, String> rows(String... names) throws IOException {
        Submissions found = find(names);
        Path from = found.root();
        Map<String, String> rows = new TreeMap<>();
        for (Submission row : found.all()) {
            String name = from.relativize(found.ownerOf(row.folder(), from)) + ": " + from.relativize(row.folder());
            assertThat(rows.put(name.replace('\\', '/'), row.reason())).isNull();
        }
        return rows;
    }

    /** A zip of one scene, whose directory gives another size for it. */
    private static byte[] stating(int size) throws IOException {
        byte[] zip = zip(Map.of("Demo.java", SCENE));
        int entry = new String(zip, StandardCharsets.ISO_8859_1).indexOf("PK\1\2");
        return ByteBuffer.wrap(zip)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(entry + 24, size)
                .array();
    }

    private static byte[] zip(Map<String, byte[]> files) throws IOException {
        return zip(files, UTF_8);
    }

    private static byte[] zip(Map<String, byte[]> files, Charset names) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes, names)) {
            for (Map.Entry<String, byte[]> file : new TreeMap<>(files).entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue());
            }
        }
        return bytes.toByteArray();
    }

    private void write(String name, byte[] contents) throws IOException {
        Files.createDirectories(root.resolve(name).getParent());
        Files.write(root.resolve(name), contents);
    }
}
