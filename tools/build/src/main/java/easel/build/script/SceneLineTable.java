package easel.build.script;

import com.google.gson.Gson;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import org.teavm.debugging.information.DebugInformation;
import org.teavm.debugging.information.GeneratedLocation;
import org.teavm.debugging.information.SourceLocation;
import org.teavm.model.MethodReference;

/** The part of a source map that covers the scene's own code, in the form that {@code lines.js} searches. */
final class SceneLineTable {
    private SceneLineTable() {}

    static String declaration(DebugInformation debug, SceneClasses classes) {
        SortedSet<GeneratedLocation> starts = new TreeSet<>();
        for (var lines = debug.iterateOverSourceLocations(); !lines.isEndReached(); lines.next()) {
            starts.add(lines.getLocation());
        }
        for (var methods = debug.iterateOverExactMethods(0); !methods.isEndReached(); methods.next()) {
            starts.add(methods.getLocation());
        }
        List<List<Object>> rows = new ArrayList<>();
        String previous = "";
        for (GeneratedLocation start : starts) {
            String frame = frameAt(debug, start, classes);
            if (!frame.equals(previous)) {
                rows.add(List.of(start.getLine(), start.getColumn(), frame));
                previous = frame;
            }
        }
        return "const SCENE_LINES = " + new Gson().toJson(rows) + ";\n";
    }

    private static String frameAt(DebugInformation debug, GeneratedLocation place, SceneClasses classes) {
        MethodReference method = debug.getMethodAt(place, 0);
        SourceLocation source = debug.getSourceLocation(place, 0);
        if (method == null
                || source.getFileName() == null
                || source.getLine() < 1
                || !classes.isScenes(method.getClassName())) {
            return "";
        }
        String file = source.getFileName().substring(source.getFileName().lastIndexOf('/') + 1);
        return new StackTraceElement(method.getClassName(), method.getName(), file, source.getLine()).toString();
    }
}
