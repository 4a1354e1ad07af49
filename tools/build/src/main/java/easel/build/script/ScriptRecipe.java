package easel.build.script;

import easel.Tweak;
import easel.assets.ShaderCatalog;
import easel.build.BuiltScene;
import easel.camera.Camera;
import easel.gl.Exam;
import easel.tweak.Inspector;
import easel.web.Browser;
import easel.web.DevelopmentPage;
import easel.web.EditingPage;
import easel.web.LivePage;
import easel.web.PageScene;
import easel.web.Parts;
import easel.web.QuickPage;
import easel.web.teavm.EaselPlugin;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What to make a script from.
 *
 * @param program the class of a {@code BrowserProgram}, or null for a scene's page
 * @param scene what {@code Entry.newScene} constructs, if anything calls it
 * @param classPath the jars and folders that are needed beside Easel's library; their lines count as the scene's
 * @param flavor the kind of script
 * @param sceneClasses the scenes of an {@link Flavor#EDITING} script, and otherwise none
 */
public record ScriptRecipe(
        @Nullable String program,
        @Nullable BuiltScene scene,
        List<Path> classPath,
        Flavor flavor,
        List<String> sceneClasses) {
    /** A script with at most one scene. */
    public ScriptRecipe(@Nullable String program, @Nullable BuiltScene scene, List<Path> classPath, Flavor flavor) {
        this(program, scene, classPath, flavor, List.of());
    }

    /** The editor's script, whose page chooses one of several scenes by its place in the list. */
    static ScriptRecipe editing(List<String> sceneClasses, List<Path> classPath) {
        return new ScriptRecipe(null, null, classPath, Flavor.EDITING, sceneClasses);
    }

    /** A scene's page. */
    public static ScriptRecipe page(BuiltScene scene, Flavor flavor) {
        return new ScriptRecipe(null, scene, List.of(scene.classes()), flavor);
    }

    /** A {@code BrowserProgram} that constructs its scenes itself, as many as it likes. */
    public static ScriptRecipe program(String className, List<Path> classPath, Flavor flavor) {
        return new ScriptRecipe(className, null, classPath, flavor);
    }

    /** A {@code BrowserProgram} in Easel's web module that gets a student's scene from {@code Entry.newScene}. */
    public static ScriptRecipe program(String className, BuiltScene scene, Flavor flavor) {
        return new ScriptRecipe(className, scene, List.of(scene.classes()), flavor);
    }

    String entryClass() {
        Class<?> page = switch (flavor) {
            case PUBLISHED -> PageScene.class;
            case DEVELOPMENT -> DevelopmentPage.class;
            case LIVE -> LivePage.class;
            case QUICK -> QuickPage.class;
            case EDITING -> EditingPage.class;
        };
        return (program == null ? page : Browser.class).getName();
    }

    Map<String, String> properties() {
        Map<String, String> properties = new TreeMap<>();
        if (program != null) {
            properties.put(EaselPlugin.PROGRAM, program);
        }
        if (scene != null) {
            properties.put(EaselPlugin.SCENE, scene.className());
        }
        if (flavor == Flavor.EDITING) {
            properties.put(EaselPlugin.SCENE, String.join(",", sceneClasses));
        }
        if (Exam.isOn()) {
            properties.put(Exam.PROPERTY, "");
        }
        properties.put(EaselPlugin.PARTS, parts().getName());
        return properties;
    }

    /** The least that the scene needs beside it. */
    private Class<? extends Parts> parts() {
        if (program != null || scene == null || flavor != Flavor.PUBLISHED) {
            return Parts.All.class;
        }
        try {
            Path catalog = scene.manifest().get(ShaderCatalog.FILE);
            if (catalog != null
                    && !ShaderCatalog.read(Files.readAllBytes(catalog))
                            .allProperties()
                            .isEmpty()) {
                return Parts.All.class;
            } else if (scene.mentions(Tweak.class.descriptorString())) {
                return scene.manifest().keySet().stream().anyMatch(Inspector::isFile)
                        ? Parts.All.class
                        : Parts.WithPanel.class;
            }
            return scene.mentions(Camera.class.getPackageName().replace('.', '/') + "/")
                    ? Parts.WithState.class
                    : Parts.class;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The resources of the web module that follow the compiled Java, in order. */
    List<String> shellFiles() {
        List<String> files = new ArrayList<>(basicShellFiles());
        // These supply the start of a scene, which the shader tools and the capture key then wrap.
        if (flavor == Flavor.LIVE || flavor == Flavor.QUICK) {
            files.addAll(files.indexOf("shader-tools.js"), List.of("swap.js", "live.js"));
        } else if (flavor == Flavor.EDITING) {
            files.addAll(files.indexOf("shader-tools.js"), List.of("swap.js", "editing.js"));
            // A capture holds the scene's Java, which in an exam holds the solutions.
            files.remove("capture-key.js");
        }
        if (flavor == Flavor.QUICK) {
            files.add(files.indexOf("page.js"), "quick.js");
        }
        if (hasPanel()) {
            files.add("inspector-button.js");
        }
        return files;
    }

    /** The resources that make up the inspector's panel, in order. */
    List<String> panelFiles() {
        return hasPanel()
                ? List.of("inspector-style.js", "inspector-controls.js", "inspector-pictures.js", "inspector.js")
                : List.of();
    }

    private boolean hasPanel() {
        return program == null && Parts.WithPanel.class.isAssignableFrom(parts());
    }

    private List<String> basicShellFiles() {
        String lines = flavor.isReadable() ? "lines.js" : "no-lines.js";
        if (program != null) {
            return List.of(lines, "surface.js", "assets.js", "base64.js", "program.js");
        }
        return flavor != Flavor.PUBLISHED
                ? List.of(
                        lines,
                        "surface.js",
                        "blank-frame.js",
                        "base64.js",
                        "shader-tools.js",
                        "tool-opening.js",
                        "capture-key.js",
                        "assets.js",
                        "input.js",
                        "page.js")
                : List.of(lines, "surface.js", "assets.js", "input.js", "page.js");
    }
}
