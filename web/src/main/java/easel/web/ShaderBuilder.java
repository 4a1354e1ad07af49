package easel.web;

import easel.shaders.EditedShaders;
import easel.shaders.ShaderText;
import easel.shaders.source.Diagnostic;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.typedarrays.Int8Array;

/** {@link EditedShaders}, as {@code editing.js} calls it. */
public final class ShaderBuilder {
    private final EditedShaders shaders;

    /** A {@link ShaderText} as JSON has it. */
    interface File extends JSObject {
        @JSProperty
        String getName();

        @JSProperty
        String getText();

        @JSProperty
        String[] getCatalogNames();

        @JSProperty
        JSObject getLeadsTo();
    }

    /** Gives the browser's log for a stage that it refuses. */
    @JSFunctor
    interface Compiler extends JSObject {
        String log(int stage, String source);
    }

    /** Hears what became of a build. */
    interface Listener extends JSObject {
        void built(Int8Array catalog);

        void found(String file, int line, boolean isError, String text);

        void used(String file);
    }

    ShaderBuilder(File[] files, String[] assets, Compiler browser) {
        List<ShaderText> texts = new ArrayList<>();
        for (File file : files) {
            texts.add(new ShaderText(
                    file.getName(), file.getText(), Arrays.asList(file.getCatalogNames()), map(file.getLeadsTo())));
        }
        shaders = new EditedShaders(texts, Arrays.asList(assets), (stage, source) -> browser.log(stage, source));
    }

    /** Takes an object that has the text of each edited file under its name. */
    @JSExport
    void build(JSObject edits, Listener listener) {
        EditedShaders.Outcome outcome = shaders.build(map(edits));
        for (String file : outcome.used()) {
            listener.used(file);
        }
        for (Diagnostic one : outcome.diagnostics()) {
            listener.found(one.path(), one.line(), one.isError(), one.text());
        }
        byte[] catalog = outcome.catalog();
        if (catalog != null) {
            listener.built(Int8Array.fromJavaArray(catalog));
        }
    }

    private static Map<String, String> map(JSObject object) {
        String[] inTurn = keysAndValues(object);
        Map<String, String> map = new HashMap<>();
        for (int i = 0; i < inTurn.length; i += 2) {
            map.put(inTurn[i], inTurn[i + 1]);
        }
        return map;
    }

    @JSBody(params = "object", script = "return Object.entries(object).flat();")
    private static native String[] keysAndValues(JSObject object);
}
