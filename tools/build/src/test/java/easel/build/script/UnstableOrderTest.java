package easel.build.script;

import static org.assertj.core.api.Assertions.assertThat;

import easel.build.Checkout;
import easel.build.SceneBuilder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The hint at a collection whose order changes from run to run. */
class UnstableOrderTest {
    @TempDir
    Path root;

    /** The members start on line 2. */
    private List<String> hints(String members) throws IOException {
        Path folder = Files.createDirectories(root.resolve("scene"));
        Files.writeString(folder.resolve("Demo.java"), """
                import easel.*; import java.util.*; import java.util.stream.*; public class Demo implements Scene {
                %s
                public Demo(Gpu gpu) {} public void draw(Frame frame) {}
                enum Pass { SKY, SOLID } static class Ball { Pass pass; } record Job(Pass pass, int n) {} record Cell(int x) {} }""".formatted(members));
        return new Portability(root.resolve("cache"))
                .hints(new SceneBuilder(Checkout.locate(), System.err::println).build(folder.toString()));
    }

    @Test
    void hintsWhereTheOrderShows() throws IOException {
        List<String> hints = hints("""
                final Map<Pass, String> names = new HashMap<>();
                void a() { for (String name : names.values()) {} }
                void b() { var balls = new HashSet<Ball>(); balls.add(new Ball()); show(balls); }
                void show(Set<Ball> balls) { balls.forEach(ball -> {}); }
                static Map<String, Integer> sizes() { return Map.of("a", 1, "b", 2); }
                Runnable c() { var sizes = sizes(); return () -> System.out.println("sizes: " + sizes); }
                void d(List<Ball> all) { all.stream().collect(Collectors.groupingBy(ball -> ball.pass)).forEach((k, v) -> {}); }
                Object e(Job[] jobs) { Set<Job> set = new HashSet<>(); set.add(jobs[0]); return new ArrayList<>(set); }
                Object f() { return Set.of(1, 2).stream().map(n -> n + 1).collect(Collectors.toList()); }""");
        assertThat(hints).hasSize(6);
        assertThat(hints.get(0)).contains("Demo.java:3: hint: ", "another order", "(Pass)", "EnumMap");
        assertThat(hints.get(1)).contains("Demo.java:5: ", "(Ball)", "LinkedHashSet");
        assertThat(hints.get(2)).contains("Demo.java:7: ", "Map.of", "LinkedHashMap");
        assertThat(hints.get(3)).contains("Demo.java:8: ", "(Pass)");
        assertThat(hints.get(4)).contains("Demo.java:9: ", "(Job)");
        assertThat(hints.get(5)).contains("Demo.java:10: ", "Set.of", "List.of");
    }

    @Test
    void saysNothingOfLookupsOrOfSteadyOrders() throws IOException {
        assertThat(hints("""
                        final Map<Pass, List<Ball>> lookedUp = new HashMap<>();
                        static final Set<String> WORDS = Set.of("a", "b");
                        final Map<Pass, String> linked = new LinkedHashMap<>(), byEnum = new EnumMap<>(Pass.class);
                        final Map<Cell, Ball> cells = new HashMap<>();
                        final Map<org.joml.Vector3i, Pass> voxels = new HashMap<>();
                        void a() { for (Ball ball : lookedUp.get(Pass.SKY)) { lookedUp.values().removeIf(List::isEmpty); } }
                        void b() { System.out.println(WORDS.contains("a") + " " + WORDS.stream().anyMatch(String::isEmpty)); }
                        void c() { count(lookedUp); count(linked); linked.forEach((k, v) -> {}); byEnum.forEach((k, v) -> {}); }
                        int count(Map<Pass, ?> map) { return map.size(); }
                        void d() { cells.put(new Cell(1), new Ball()); cells.values().forEach(ball -> {}); voxels.toString(); }
                        void e() { WORDS.stream().sorted().forEach(word -> {}); new TreeSet<>(WORDS).toString(); }
                        void f() { List<String> all = new ArrayList<>(WORDS); Collections.sort(all); Set.of(1).toString(); }""")).isEmpty();
    }
}
