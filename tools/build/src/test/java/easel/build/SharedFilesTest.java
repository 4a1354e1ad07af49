package easel.build;

import static easel.build.Term.VERTEX;
import static easel.build.Term.catalog;
import static easel.build.Term.fragment;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import easel.assets.ShaderCatalog;
import easel.shaders.ShaderCheck;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The shaders and assets that shared code brings. */
class SharedFilesTest {
    private static final String LOAD =
            "Pipeline.load(gpu, \"shaders/line.vert\", \"shaders/line.frag\", RenderState.FLAT)";

    private Term term;

    @BeforeEach
    void makeEngine(@TempDir Path root) throws IOException {
        term = new Term(root.toRealPath());
        term.write("term/engine/shaders/line.vert", VERTEX);
        term.write("term/engine/shaders/line.frag", fragment("#include \"tint.glsl\"\nuniform float width;", "TINT"));
        term.write("term/engine/tint.glsl", "#define TINT 0.125");
        term.write("term/engine/shaders/broken.frag", "not GLSL");
        term.write("term/engine/notes.txt", "private");
        lines(LOAD);
        term.scene("term/lines", "", "engine.debug.Lines.load(gpu)");
    }

    private void lines(String value) throws IOException {
        term.type("term", "engine.debug.Lines", "public static Object load(Gpu gpu) { return " + value + "; }");
    }

    private String fragmentSource(String folder, String vertex, String fragment) throws IOException {
        return catalog(term.build(folder)).pair(vertex, fragment).get(1).source();
    }

    @Test
    void aClassFindsFilesInItsFolderAndAboveAndOnlyThoseArePublished() throws IOException {
        term.write("term/engine/debug/dashes.txt", "dashes");
        lines(LOAD + " + gpu.assets().text(\"dashes.txt\")");

        BuiltScene scene = term.build("term/lines");

        assertThat(fragmentSource("term/lines", "shaders/line.vert", "shaders/line.frag"))
                .contains("0.125");
        assertThat(scene.manifest()).containsOnlyKeys("dashes.txt", ShaderCatalog.FILE);
        assertThat(scene.files().imported())
                .containsOnlyKeys(
                        "engine/debug/Lines.java",
                        "engine/debug/dashes.txt",
                        "engine/shaders/line.vert",
                        "engine/shaders/line.frag",
                        "engine/tint.glsl");

        term.write("term/engine/shaders/tint.glsl", "#define TINT 0.375");
        assertThat(fragmentSource("term/lines", "shaders/line.vert", "shaders/line.frag"))
                .contains("0.375");
    }

    @Test
    void theSameHoldsForAnEngineInsideTheScenesFolder() throws IOException {
        Files.delete(term.root().resolve("term/engine/shaders/broken.frag"));
        term.scene("term", "", "engine.debug.Lines.load(gpu)");
        assertThat(fragmentSource("term", "shaders/line.vert", "shaders/line.frag"))
                .contains("0.125");
    }

    @Test
    void aScenesFilesDoNotReplaceTheEngines() throws IOException {
        term.write("term/lines/shaders/line.vert", VERTEX);
        term.write("term/lines/shaders/line.frag", fragment("", "0.75"));
        term.write("term/lines/tint.glsl", "#define TINT 0.75");
        assertThat(fragmentSource("term/lines", "shaders/line.vert", "shaders/line.frag"))
                .contains("0.125")
                .doesNotContain("0.75");
    }

    @Test
    void oneNameForTwoFilesIsAnErrorThatTheFullNameFixes() throws IOException {
        term.write("term/lines/shaders/line.vert", VERTEX);
        term.write("term/lines/shaders/line.frag", fragment("", "0.75"));
        term.scene("term/lines", "", "\"\" + engine.debug.Lines.load(gpu) + " + LOAD);
        assertThatThrownBy(() -> term.build("term/lines"))
                .hasMessageContainingAll("term/lines/shaders/line.frag", "full name, \"engine/shaders/line.frag\"");

        term.type("term", "engine.debug.Lines", """
                static String name = "line";
                public static Object load(Gpu gpu) { return Shader.load(gpu, "shaders/" + name + ".frag"); }""");
        assertThatThrownBy(() -> term.build("term/lines")).hasMessageContaining("\"shaders/line.frag\"");

        lines(LOAD.replace("shaders/", "engine/shaders/"));
        assertThat(fragmentSource("term/lines", "shaders/line.vert", "shaders/line.frag"))
                .contains("0.75");
        assertThat(fragmentSource("term/lines", "engine/shaders/line.vert", "engine/shaders/line.frag"))
                .contains("0.125");
    }

    @Test
    void aPartOfANameIsNoConflict() throws IOException {
        term.write("term/lines/notes.txt", "the scene's");
        term.type("term", "engine.Notes", """
                static String name = "notes.txt";
                public static Object load(Gpu gpu) { return gpu.assets().text("engine/" + name); }""");
        term.write("term/lines/more/notes.txt", "more");
        term.scene(
                "term/lines",
                "",
                "engine.Notes.load(gpu) + read(\"notes.txt\"); } String read(String name) { return gpu.assets().text(\"more/\" + name)");

        BuiltScene scene = term.build("term/lines");

        assertThat(scene.manifest().get("engine/notes.txt")).hasContent("private");
        assertThat(scene.manifest().get("more/notes.txt")).hasContent("more");
    }

    @Test
    void aSceneUsesTheEnginesShadersAndPassesItsOwnToTheEngine() throws IOException {
        term.write(
                "term/lines/water.frag",
                fragment("// vertex: engine/shaders/line.vert\n#include \"engine/tint.glsl\"", "TINT"));
        term.type("term", "engine.Materials", """
                public static Object load(Gpu gpu, String name) {
                    return Pipeline.load(gpu, "shaders/line.vert", name + ".frag", RenderState.FLAT);
                }""");
        term.scene("term/lines", "", "engine.Materials.load(gpu, \"water\")");

        assertThat(fragmentSource("term/lines", "shaders/line.vert", "water.frag"))
                .contains("0.125");
        List<Path> shaders =
                List.of(term.root().resolve("term/lines"), term.root().resolve("term/engine/shaders/line.frag"));
        assertThat(ShaderCheck.of(shaders, new Checkout(term.root())::shaderSourcesFor)
                        .diagnostics())
                .isEmpty();
    }

    @Test
    void anIncludeDoesNotFindAnotherStudentsFile() throws IOException {
        term.write("samples/students/bob/tint.glsl", "#define TINT 0.5");
        term.scene("samples/students/ana/lines", "", "1");
        for (String name : List.of("bob/tint.glsl", "students/bob/tint.glsl")) {
            term.write("samples/students/ana/lines/a.frag", fragment("#include \"" + name + "\"", "TINT"));
            assertThatThrownBy(() -> term.build("samples/students/ana/lines")).hasMessageContaining("there is no file");
        }
    }

    @Test
    void bindingsAreInThePackageOfTheirShadersFolderHereAndUnderMaven() throws IOException {
        term.type("term", "engine.debug.Lines", """
                public static Object load(Gpu gpu) {
                    engine.shaders.LineBindings line = engine.shaders.LineBindings.load(gpu, RenderState.FLAT);
                    line.setWidth(2);
                    return line;
                }""");
        assertThat(fragmentSource("term/lines", "engine/shaders/line.vert", "engine/shaders/line.frag"))
                .contains("0.125");

        Files.delete(term.root().resolve("term/engine/shaders/broken.frag"));
        Path generated = term.root().resolve("generated");
        assertThat(ProjectShaders.build(
                        List.of(term.root().resolve("term")),
                        List.of(),
                        term.root().resolve("work"),
                        generated))
                .isEmpty();
        assertThat(generated.resolve("engine/shaders/LineBindings.java"))
                .content()
                .contains("\"engine/shaders/line.frag\"");

        term.write("term/engine/shaders/line.frag", fragment("uniform float thickness;", "1"));
        assertThatThrownBy(() -> term.build("term/lines")).hasMessageContainingAll("Lines.java:6", "setWidth");
        term.write("term/engine/shaders/line.frag", fragment("", "oops"));
        assertThatThrownBy(() -> term.build("term/lines")).hasMessageContainingAll("line.frag:5: error", "oops");
    }

    @Test
    void theSamplesModuleGetsTheBindingsOfTheInstructorsPackageAndOfNoStudents() throws IOException {
        for (String folder : List.of("course", "students/ana/engine", "assets")) {
            term.write("samples/" + folder + "/sky.frag", fragment("// vertex: fullscreen.vert", "1"));
        }
        assertThat(ProjectShaders.bindingsOfPackages(
                        new Checkout(term.root()), term.root().resolve("work")))
                .containsOnlyKeys("course/SkyBindings.java");
    }

    @Test
    void aTweakNamesATextureOfTheEngine() throws IOException {
        Files.copy(
                Checkout.locate().sharedAssets().resolve("crate.png"),
                term.root().resolve("term/engine/dash.png"));
        term.write(
                "term/engine/shaders/line.frag",
                fragment("uniform sampler2D dash; // @Tweak(default = \"dash.png\")", "texture(dash, vec2(0))"));
        assertThat(term.build("term/lines").manifest()).containsKey("dash.png");
    }

    /** It is what the course's site publishes in an exam. */
    @Test
    void aStartersBuildHoldsNoSolutionOfTheEngine() throws IOException {
        term.write("term/engine/tint.glsl", "#define TINT 0.125\n// exercise: Tint.\nfloat solved;\n// end exercise\n");
        lines(LOAD + "; } static {\n// exercise: Greet.\nSystem.out.println(\"solved\");\n// end exercise\n");
        SceneSource scene = SceneFinder.at(term.root().resolve("term/lines")).get(0);
        assertThat(term.builder().build(scene).mentions("solved")).isTrue();

        BuiltScene starter = term.builder().buildStarter(scene);

        assertThat(starter.mentions("solved")).isFalse();
        assertThat(catalog(starter).stage("shaders/line.frag").source())
                .contains("0.125")
                .doesNotContain("solved");
    }

    @Test
    void aProjectTakesWhatItsSceneUsesOfTheEngineAndAStarterNoSolution() throws IOException {
        term.write(
                "term/engine/tint.glsl", "#define TINT 0.125\n// exercise: Tint.\n#define SOLVED\n// end exercise\n");
        term.type("term", "engine.Answer", "");
        term.scene("term/lines", "package lines;", """
                engine.debug.Lines.load(gpu); } void more() {
                // exercise: Answer.
                new engine.Answer();
                // end exercise
                """);
        SceneSource scene = SceneFinder.at(term.root().resolve("term/lines")).get(0);
        Handout handout = Handout.starter(new Checkout(term.root()), scene, warning -> {});
        Path project = term.root().resolve("project");

        new ProjectCopy(scene, handout, new SceneCopy(scene, handout, "engine", true), project).write();

        assertThat(FileTree.list(project.resolve("src/main/java")))
                .containsOnlyKeys(
                        "enginescene/Engine.java",
                        "engine/debug/Lines.java",
                        "engine/shaders/line.vert",
                        "engine/shaders/line.frag",
                        "engine/tint.glsl");
        assertThat(project.resolve("src/main/java/engine/tint.glsl")).content().doesNotContain("SOLVED");
        assertThat(fragmentSource("project/src/main/java/enginescene", "shaders/line.vert", "shaders/line.frag"))
                .contains("0.125");
    }
}
