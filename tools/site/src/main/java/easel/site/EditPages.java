package easel.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.ByteSource;
import com.google.common.net.UrlEscapers;
import easel.build.BuiltScene;
import easel.build.Checkout;
import easel.build.script.EditingScripts;
import easel.build.script.EditingScripts.Place;
import easel.build.script.Script;
import easel.build.script.ScriptCache;
import easel.common.Fingerprint;
import easel.gl.Exam;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** The page on which a scene's shaders are edited, for each scene that has any. Other pages only link to it. */
final class EditPages {
    private static final String PAGE = "edit.html";

    /** What runs the scene, beside the published page. */
    private static final String RUNNING = "editing.html";

    private final List<Editable> editables = new ArrayList<>();

    private record Editable(Demo demo, Place place, EditableShaders shaders) {
        String address() {
            return demo.entry().folder() + "/" + PAGE;
        }
    }

    /** For a site with no scene. */
    EditPages() {}

    /** Compiles the scripts. The course's scenes share no script with anyone else's. */
    EditPages(List<Demo> demos, Checkout checkout, Consumer<String> progress) throws IOException {
        ScriptCache scripts =
                new ScriptCache(checkout.cache(), flavor -> progress.accept("Compiling the editor's script..."));
        Map<BuiltScene, Place> places = new HashMap<>();
        for (boolean ofCourse : List.of(true, false)) {
            List<BuiltScene> scenes = demos.stream()
                    .filter(demo ->
                            demo.entry().ofCourse() == ofCourse && !demo.entry().isFigure())
                    .map(Demo::scene)
                    .filter(scene -> !scene.files().glsl().isEmpty())
                    .toList();
            places.putAll(EditingScripts.of(scenes, scripts, progress));
        }
        for (Demo demo : demos) {
            Place place = places.get(demo.scene());
            if (place != null) {
                editables.add(new Editable(demo, place, new EditableShaders(demo.scene(), checkout)));
            }
        }
    }

    void addTo(Site site) throws IOException {
        Map<Script, String> scripts = new HashMap<>();
        for (Editable each : editables) {
            Script script = each.place.script();
            if (!scripts.containsKey(script)) {
                scripts.put(script, "static/editing/" + Fingerprint.of(script.content()) + "/" + Script.FILE);
                site.files().put(scripts.get(script), script.content());
            }
            Demo demo = each.demo;
            site.files()
                    .putAll(demo.page().forEditing(demo.runningFolder(), RUNNING, scripts.get(script), demo.scene()));
            Map<String, Object> values = Map.of(
                    "root", Addresses.rootFrom(each.address()),
                    "title", demo.title(),
                    "running", "demo/" + RUNNING + "?scene=" + each.place.number(),
                    "exam", Exam.isOn(),
                    "shaders", each.shaders.json());
            site.files()
                    .put(
                            each.address(),
                            ByteSource.wrap(site.fill("edit", values).getBytes(UTF_8)));
        }
    }

    /** What a scene's page needs for its buttons: nothing if it cannot be edited. */
    List<Map<String, Object>> buttonsOf(Demo demo) {
        return editables.stream()
                .filter(each -> each.demo.entry().equals(demo.entry()))
                .map(each -> Map.<String, Object>of("page", PAGE, "exercise", each.shaders.hasExercise()))
                .toList();
    }

    /**
     * The address at which a line of a file is edited, or nothing. Of the scenes that use a shared file, it takes one of the
     * article's week if it can.
     */
    String to(Path file, int line, Article article) {
        return editables.stream()
                .filter(each -> each.demo.entry().ofCourse()
                        && !each.shaders.nameOf(file).isEmpty())
                .min(Comparator.comparing((Editable each) ->
                                !file.startsWith(each.demo.entry().source().folder()))
                        .thenComparing(each ->
                                !article.address().contains(each.demo.entry().group())))
                .map(each -> each.address() + "?file="
                        + UrlEscapers.urlFormParameterEscaper().escape(each.shaders.nameOf(file)) + "&line=" + line)
                .orElse("");
    }
}
