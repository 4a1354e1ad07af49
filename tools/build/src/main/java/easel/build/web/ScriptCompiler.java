package easel.build.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import easel.build.BuildException;
import easel.web.WebBackend;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.stream.Collectors;
import org.teavm.backend.javascript.JSModuleType;
import org.teavm.debugging.information.DebugInformation;
import org.teavm.tooling.TeaVMTool;
import org.teavm.tooling.TeaVMToolException;
import org.teavm.vm.TeaVMOptimizationLevel;

/** Runs TeaVM in this process, and joins its output with the page shell. */
final class ScriptCompiler {
    private ScriptCompiler() {}

    /** Leaves the script in an empty folder, with its source map if it is for development. */
    static void compile(ScriptRecipe recipe, Path folder) throws IOException {
        try (SceneClasses classes = SceneClasses.of(recipe.classPath())) {
            runTeaVm(recipe, classes, folder);
            Path script = folder.resolve(Script.FILE);
            // TeaVM's output comes first, and on its own lines, so that the positions in its tables stay true.
            StringBuilder text = new StringBuilder("(() => {\"use strict\"; const java = {}; (exports => {")
                    .append(Files.readString(script))
                    .append("\n})(java);\n");
            String ending = "})();\n";
            if (recipe.flavor() == Flavor.DEVELOPMENT) {
                DebugInformation debug = takeDebugInformation(folder);
                try (Writer map = Files.newBufferedWriter(folder.resolve(Script.SOURCE_MAP))) {
                    debug.writeAsSourceMaps(map, Page.SOURCES, Script.FILE);
                }
                text.append(SceneLineTable.declaration(debug, classes));
                ending += "//# sourceMappingURL=" + Script.SOURCE_MAP + "\n";
            }
            for (String name : recipe.shellFiles()) {
                String shell = Resources.toString(Resources.getResource(WebBackend.class, name), UTF_8);
                text.append(recipe.flavor() == Flavor.PUBLISHED ? withoutComments(shell) : shell);
            }
            Files.writeString(script, text.append(ending));
        }
    }

    private static void runTeaVm(ScriptRecipe recipe, SceneClasses classes, Path folder) {
        boolean published = recipe.flavor() == Flavor.PUBLISHED;
        TeaVMTool tool = new TeaVMTool();
        tool.setClassLoader(classes);
        tool.setMainClass(recipe.entryClass());
        tool.getProperties().putAll(recipe.properties());
        tool.setTargetDirectory(folder.toFile());
        tool.setTargetFileName(Script.FILE);
        tool.setJsModuleType(JSModuleType.COMMON_JS);
        // Without it, bad indices, casts and nulls pass silently.
        tool.setStrict(true);
        // ADVANCED inlines, and so loses the scene's frames. FULL makes a larger script.
        tool.setOptimizationLevel(published ? TeaVMOptimizationLevel.ADVANCED : TeaVMOptimizationLevel.SIMPLE);
        tool.setObfuscated(published);
        tool.setDebugInformationGenerated(!published);
        try {
            tool.generate();
        } catch (TeaVMToolException e) {
            throw new BuildException("TeaVM could not write the script: " + e.getCause(), e);
        }
        if (!tool.getProblemProvider().getSevereProblems().isEmpty()) {
            throw new BuildException(
                    new CompileProblems(tool.getDependencyInfo().getCallGraph(), classes, recipe.scene())
                            .describe(tool.getProblemProvider().getSevereProblems()));
        }
    }

    private static DebugInformation takeDebugInformation(Path folder) throws IOException {
        try (InputStream in =
                Files.newInputStream(folder.resolve(Script.FILE + ".teavmdbg"), StandardOpenOption.DELETE_ON_CLOSE)) {
            return DebugInformation.read(new BufferedInputStream(in));
        }
    }

    /** The shell keeps its comments on lines of their own, and no string in it spans lines. */
    private static String withoutComments(String shell) {
        return shell.lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty() && !line.startsWith("//"))
                .collect(Collectors.joining("\n", "", "\n"));
    }
}
