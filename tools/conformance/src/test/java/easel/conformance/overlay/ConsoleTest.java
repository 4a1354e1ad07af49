package easel.conformance.overlay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import easel.SceneRunner;
import easel.build.BuiltScene;
import easel.build.Checkout;
import easel.build.SceneBuilder;
import easel.desktop.DesktopBackend;
import easel.desktop.GlContext;
import easel.desktop.SceneLoader;
import easel.desktop.console.Console;
import easel.desktop.console.Prompt;
import easel.desktop.console.Transcript;
import easel.input.Key;
import easel.testing.Scenes;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The console's engine, on a real scene with no window. */
class ConsoleTest {
    /** In the unnamed package, with as much as can be private. */
    private static final String SCENE = """
            private enum Mode { PLAIN, BRIGHT }
            private record Lamp(float power, long id) {}
            private static final double LIMIT = 2.5;
            private static int made;
            private final java.util.List<Lamp> lamps = new java.util.ArrayList<>();
            private final org.joml.Vector3f tint = new org.joml.Vector3f(0, 0.5f, 1);
            private final Thread renderThread = Thread.currentThread();
            private Mode mode = Mode.PLAIN;
            private float redLevel;
            private int redCount;
            public Demo(Gpu gpu) { made++; }
            private int bump(int... amounts) { for (int amount : amounts) redCount += amount; return redCount; }
            private void fail() { throw new IllegalStateException("no luck"); }
            public void draw(Frame frame) {
                frame.backbuffer().begin(Clear.color(redLevel, mode == Mode.BRIGHT ? 1 : 0, 0));
            }""";

    @TempDir
    static Path folder;

    private static BuiltScene built;
    private static GlContext context;
    private static SceneRunner runner;
    private static Console console;

    private Prompt prompt;

    @BeforeAll
    static void start() throws IOException {
        Path scene = Scenes.scene(folder.resolve("demo"), SCENE);
        Files.writeString(scene.resolve("spare.txt"), "spare text");
        Files.writeString(scene.resolve("other.txt"), "");
        Files.writeString(
                scene.resolve("spare.frag"),
                "#version 300 es\n// vertex: fullscreen.vert\nout lowp vec4 c;\nvoid main() { c = vec4(1); }");
        built = build(scene);
        context = GlContext.headless();
        console = new Console(Duration.ofSeconds(2));
        load(built);
    }

    private static BuiltScene build(Path scene) throws IOException {
        return new SceneBuilder(Checkout.locate(), warning -> {}).build(scene.toString());
    }

    private static void load(BuiltScene scene) throws IOException {
        if (runner != null) {
            runner.close();
        }
        DesktopBackend backend = new DesktopBackend(context, scene.manifest(), hint -> {});
        backend.setUnnamedFiles(scene.files().unnamed());
        runner = new SceneRunner(backend, SceneLoader.load(scene.classes(), scene.className()), 4, 4);
        console.attach(runner.scene(), runner.gpu());
    }

    @AfterAll
    static void stop() {
        console.close();
        runner.close();
        context.close();
    }

    @BeforeEach
    void newPrompt() {
        prompt = new Prompt(console);
    }

    /** Runs frames until the console has nothing left to do. */
    private void settle() {
        do {
            while (console.isBusy()) {
                console.betweenFrames();
                LockSupport.parkNanos(1_000_000);
            }
            prompt.catchUp();
        } while (console.isBusy() || prompt.isCompleting());
    }

    /** The answer to what is typed, with a mark before each line of an error. */
    private String ask(String lines) {
        prompt.press(Key.L, true);
        prompt.type(lines + "\n");
        settle();
        return said();
    }

    private static String said() {
        return console.transcript().lines().stream()
                .filter(line -> line.kind() != Transcript.Kind.COMMAND)
                .map(line -> (line.kind() == Transcript.Kind.ERROR ? "! " : "") + line.text())
                .collect(Collectors.joining("\n"));
    }

    private static List<Integer> nextPixel() {
        runner.frame(SceneRunner.STEP, 4, 4);
        return List.of(runner.screenshot().channel(0, 0, 0), runner.screenshot().channel(0, 0, 1));
    }

    @Test
    void aCommandLoadsFilesThatTheSceneDoesNotNameAndCannotLoad() {
        assertThat(ask("gpu.assets().text(\"spare.txt\")")).contains("spare text");
        assertThat(ask("Texture.load(gpu, \"crate.png\", ColorSpace.SRGB).width() > 1"))
                .endsWith("true");
        assertThat(ask("Pipeline.load(gpu, \"fullscreen.vert\", \"spare.frag\", RenderState.FLAT) != null"))
                .endsWith("true");

        assertThatThrownBy(() -> runner.gpu().assets().text("other.txt"))
                .hasMessageContainingAll("is there, but", "String[] files = {\"other.txt\"};", "\"*.txt\"");
        assertThatThrownBy(() -> runner.gpu().assets().shaders().stage("spare.frag"))
                .hasMessageContaining("is there, but");
        assertThatThrownBy(() -> runner.gpu().assets().text("Other.txt"))
                .hasMessageContaining("Did you mean \"other.txt\"");
    }

    @Test
    void privateFieldsAreAssignedByTheirBareNamesAndThePictureFollows() {
        assertThat(ask("redLevel = 0.2f")).isEqualTo("redLevel ==> 0.2");
        assertThat(nextPixel()).containsExactly(51, 0);
        ask("scene.redLevel *= 2; mode = Mode.BRIGHT");
        assertThat(nextPixel()).containsExactly(102, 255);
        assertThat(ask("tint")).isEqualTo("tint ==> (0.0, 0.5, 1.0)");
        assertThat(ask("tint = null")).startsWith("! cannot assign a value to").contains("final variable tint");
        assertThat(ask("made + LIMIT + Demo.made")).endsWith("==> 4.5");
    }

    @Test
    void privateMethodsAndClassesWorkAndFieldsAreNeverStale() {
        assertThat(ask("redCount = 0;\nbump(2, 3) + redCount++ + self.bump()")).endsWith("==> 16");
        ask("lamps.add(new Lamp(redCount > 0 ? 2 : 3, 7))");
        assertThat(ask("lamps.stream().map(lamp -> lamp.power()).toList()")).endsWith("==> [2.0]");
        assertThat(ask("switch (Mode.BRIGHT) { case BRIGHT -> System.out.print(\"hé\"); default -> {} }"))
                .isEqualTo("hé");
    }

    @Test
    void commandsRunOnTheRenderThreadWithEaselAndJomlImported() {
        assertThat(ask("Thread.currentThread() == renderThread")).endsWith("==> true");
        assertThat(ask("Mesh.upload(gpu, Shapes.quad()).vertexInput().vertexCount()"))
                .endsWith("==> 4");
        assertThat(ask("new Matrix4f().translate(Math.abs(-7), 0, 0)").lines().toList())
                .element(1)
                .asString()
                .isEqualToIgnoringWhitespace("1 0 0 7");
    }

    @Test
    void variablesAndMethodsLastAndASnippetMayTakeSeveralLines() {
        assertThat(ask("var base = 20")).isEqualTo("base ==> 20");
        assertThat(ask("int more(int x) {")).isEmpty();
        assertThat(console.prompt()).isEqualTo(". ");
        assertThat(ask("return x + base;\n}")).isEqualTo("declared more");
        assertThat(ask("more(1)")).endsWith("==> 21");
        assertThat(ask("int more(int x) { return x - base; }\nmore(1)")).endsWith("==> -19");

        ask("if (true) {");
        prompt.press(Key.C, true);
        assertThat(ask("base")).isEqualTo("base ==> 20");
    }

    @Test
    void errorsAreShownAndEndOnlyTheirLine() {
        assertThat(ask("nothing + 1; base = 0")).isEqualTo("! cannot find symbol\n!   symbol:   variable nothing");
        assertThat(ask("1 / (redCount * 0)")).isEqualTo("! java.lang.ArithmeticException: / by zero");
        assertThat(ask("fail()"))
                .isEqualTo("! java.lang.IllegalStateException: no luck\n!   at Demo.fail(Demo.java:14)");
        assertThat(ask("gpu.gl().frontFace(7)")).startsWith("! ").contains("frontFace", "Try:");
        assertThat(ask("int deep(int n) { return deep(n + 1); }\ndeep(0)")).contains("! java.lang.StackOverflowError");
        assertThat(ask("int early() { return later; }\nearly()").lines())
                .containsExactly(
                        "! early cannot be used until this is declared: variable later",
                        "! early cannot be used until this is declared: variable later");
        assertThat(ask(") # \"")).startsWith("! ");
        assertThat(ask("1 + 1")).endsWith("==> 2");
    }

    @Test
    void endlessCommandsAreStoppedAndExitIsRefused() {
        assertThat(ask("while (true) { try { System.out.println(redCount); } catch (Throwable t) {} }"))
                .endsWith("What it changed until then stays changed.")
                .contains("! Stopped after 2.0 s")
                .hasLineCount(1000);
        assertThat(ask("Thread.sleep(1_000_000)")).startsWith("! Stopped after");
        assertThat(Thread.currentThread().isInterrupted()).isFalse();
        for (String exit : List.of("System.exit(3)", "Runtime.getRuntime().halt(3)")) {
            assertThat(ask(exit)).startsWith("! The console does not end the program");
        }
        assertThat(ask("int sum = 0; for (int i = 0; i < 4; i++) sum += i;\nsum"))
                .endsWith("sum ==> 6");
    }

    @Test
    void tabCompletesAndWhatIsTypedMeanwhileComesAfter() {
        prompt.press(Key.L, true);
        prompt.type("1 + re");
        prompt.type("d");
        prompt.press(Key.TAB, false);
        settle();
        assertThat(said()).isEqualTo("redCount  redLevel");
        prompt.type("L");
        prompt.press(Key.TAB, false);
        prompt.type(" + tint.lengthS");
        prompt.press(Key.TAB, false);
        settle();
        assertThat(prompt.line().text()).isEqualTo("1 + redLevel + tint.lengthSquared()");
    }

    @Test
    void theLineCanBeEditedAndEarlierOnesRecalled() {
        ask("10\n20");
        prompt.type("draft");
        List.of(Key.UP, Key.UP, Key.UP).forEach(key -> prompt.press(key, false));
        assertThat(prompt.line().text()).isEqualTo("10");
        List.of(Key.DOWN, Key.DOWN, Key.DOWN).forEach(key -> prompt.press(key, false));
        prompt.type(" word😀");
        List.of(Key.BACKSPACE, Key.HOME, Key.DELETE, Key.END).forEach(key -> prompt.press(key, false));
        prompt.press(Key.LEFT, true);
        prompt.type("one ");
        assertThat(prompt.line().text()).isEqualTo("raft one word");
    }

    @Test
    void aReloadResetsTheVariablesSaysSoAndFreesTheOldClasses() throws Exception {
        Path packaged = Files.createDirectories(folder.resolve("packaged"));
        Files.writeString(packaged.resolve("Packaged.java"), """
                package my.work;
                public class Packaged extends Base implements easel.Scene {
                    private final String scene = "a field";
                    final Material material = new Material();
                    public Packaged(easel.Gpu gpu) {}
                }
                class Material { private int shine = 8; }
                abstract class Base implements easel.Scene {
                    private int inherited = 5;
                    public void draw(easel.Frame frame) {}
                }""");
        ask("var kept = scene");
        WeakReference<ClassLoader> old =
                new WeakReference<>(runner.scene().getClass().getClassLoader());
        prompt.press(Key.L, true);
        load(build(packaged));
        try {
            prompt.type("kept\n");
            settle();
            assertThat(said())
                    .startsWith("The scene was reloaded, so the console's variables are gone.\n! cannot find");
            assertThat(ask("scene + (inherited + self.material.shine + new Material().shine)"))
                    .endsWith("==> \"a field21\"");
            for (int attempt = 0; attempt < 100 && old.get() != null; attempt++) {
                System.gc();
                Thread.sleep(100);
            }
            assertThat(old.get()).isNull();
        } finally {
            load(built);
        }
    }
}
