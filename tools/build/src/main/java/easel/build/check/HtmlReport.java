package easel.build.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.mustachejava.DefaultMustacheFactory;
import com.google.common.io.ByteSource;
import com.google.common.io.Resources;
import easel.build.BuildException;
import easel.build.SceneSource;
import easel.debug.FrameUsage;
import easel.gl.Exam;
import easel.shaders.source.ShaderNames;
import easel.web.WebBackend;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The report as a page that opens from disk: all scenes at a glance, and then each in full. */
final class HtmlReport {
    private static final int MOST_SOURCE_CHARACTERS = 200_000;
    private static final int MOST_PASSES = 64;

    private final Report report;
    private final Map<String, ByteSource> files = new TreeMap<>();

    private HtmlReport(Report report) {
        this.report = report;
    }

    /** The page and its pictures, by their names in the report's folder. */
    static Map<String, ByteSource> files(Report report) throws IOException {
        HtmlReport html = new HtmlReport(report);
        String page = new DefaultMustacheFactory()
                .compile("easel/build/check/report.html")
                .execute(new StringWriter(), html.page())
                .toString();
        html.files.put(Report.PAGE, ByteSource.wrap(page.getBytes(UTF_8)));
        html.files.put("report.css", resource(HtmlReport.class, "report.css"));
        html.files.put(
                "report.js",
                ByteSource.concat(resource(WebBackend.class, "carets.js"), resource(HtmlReport.class, "report.js")));
        return html.files;
    }

    private static ByteSource resource(Class<?> beside, String name) {
        return Resources.asByteSource(Resources.getResource(beside, name));
    }

    private Map<String, Object> page() {
        Map<String, List<Map<String, Object>>> groups = new LinkedHashMap<>();
        List<Map<String, Object>> altered = new ArrayList<>();
        for (SceneResult result : report.results) {
            Map<String, Object> scene = scene(result);
            groups.computeIfAbsent(result.group, name -> new ArrayList<>()).add(scene);
            if (result.has(Outcome.ALTERED)) {
                altered.add(scene);
            }
        }
        int count = report.results.size();
        return Map.of(
                "title",
                count + (count == 1 ? " scene checked" : " scenes checked"),
                "count",
                count,
                "conditions",
                conditions(),
                "leftOut",
                report.leftOut.isEmpty() ? List.of() : List.of(report.leftOut),
                "table",
                Report.TABLE,
                "totals",
                report.outcomes().stream()
                        .map(outcome -> Map.of(
                                "badge",
                                badge(outcome),
                                "total",
                                report.with(outcome).size()))
                        .toList(),
                "anyAltered",
                !altered.isEmpty(),
                "altered",
                altered,
                "groups",
                groups.entrySet().stream()
                        .map(group -> Map.of("group", group.getKey(), "scenes", group.getValue()))
                        .toList());
    }

    private String conditions() {
        Limits limits = report.options.limits();
        Path reference = report.options.reference();
        return "Frame " + Job.FRAMES + " at " + Job.WIDTH + "x" + Job.HEIGHT + ", on "
                + report.options.platforms().stream()
                        .sorted()
                        .map(platform -> platform == Platform.DESKTOP ? report.gpu : report.browser)
                        .collect(Collectors.joining(" and "))
                + ". Each scene then runs on for " + RunOn.SECONDS + " s of its own time, and may take "
                + limits.seconds() + " s and " + limits.megabytes() + " MB."
                + (reference == null ? "" : " All are compared with " + report.shortened(reference.toString()) + ".")
                + (report.options.solution() == null ? "" : " All are compared with the solution.")
                + (Exam.isOn() ? " The exam setting is on." : "");
    }

    private Map<String, Object> scene(SceneResult result) {
        Map<String, Object> scene = new HashMap<>();
        scene.put("id", result.id());
        scene.put("name", result.name);
        scene.put("folder", result.folder);
        scene.put("ownFolder", result.folder.substring(result.folder.lastIndexOf('/') + 1));
        scene.put("worst", badge(result.outcome()));
        scene.put(
                "badges",
                report.outcomes().stream()
                        .filter(result::has)
                        .map(HtmlReport::badge)
                        .toList());
        scene.put("hintCount", result.hints.size() + (result.hints.size() == 1 ? " hint" : " hints"));
        scene.put("anyHints", !result.hints.isEmpty());
        scene.put("hints", result.hints.stream().map(report::shortened).toList());
        scene.put("notes", List.copyOf(result.notes));
        scene.put("recalled", result.recalled);
        scene.put("output", result.output);
        scene.put("likeness", result.outcome().isAboutPicture() ? likeness(result.fromSolution) : "");
        scene.put(
                "unlikeViews",
                result.unlikeViews.stream()
                        .map(view -> unlikeView(result, view))
                        .toList());
        scene.put(
                "findings",
                result.findings.stream()
                        .map(finding -> Map.of(
                                "badge", badge(finding.outcome()),
                                "where", finding.where(),
                                "text", report.shortened(finding.text())))
                        .toList());
        scene.put("exerciseHints", result.exerciseHints);
        scene.put("exercise", result.exercise == null ? false : exercise(result.id(), result.exercise));
        addFigures(result, scene);
        scene.put("usage", result.usage == null ? false : usage(result.usage));
        scene.put("sources", sources(result));
        return scene;
    }

    private void addFigures(SceneResult result, Map<String, Object> scene) {
        List<Map<String, String>> figures = new ArrayList<>();
        scene.put("thumbnail", "");
        // Pictures come before maps of differences, which are the ones with a detail.
        for (SceneResult.Figure figure : result.figures.stream()
                .sorted(Comparator.comparing(one -> !one.detail().isEmpty()))
                .toList()) {
            String file = picture(result.id() + "-" + figure.ending(), figure.content());
            figures.add(Map.of("file", file, "caption", figure.title(), "detail", figure.detail()));
            if (figure.ending().matches("(desktop|browser)\\.png")) {
                scene.replace("thumbnail", "", file);
            }
        }
        scene.put("figures", figures);
    }

    private static String likeness(SceneResult.@Nullable Likeness likeness) {
        return likeness == null || likeness.unlike() > 0
                ? ""
                : "It is like the solution in " + likeness.views() + " views, with at most " + likeness.pixelsOff()
                        + " pixels off.";
    }

    private Map<String, String> unlikeView(SceneResult result, SceneResult.UnlikeView view) {
        String own = result.id() + "-view-" + view.number();
        return Map.of(
                "when", view.title(),
                "detail", view.detail(),
                "own", picture(own + ".png", view.own()),
                "solution", picture("solution-view-" + view.number() + ".png", view.solution()),
                "map", picture(own + ".jpg", view.map()));
    }

    private Map<String, String> exercise(String id, ExerciseCheck.Pictures pictures) {
        return Map.of(
                "when", pictures.view(),
                "yours", picture(id + "-yours.png", pictures.yours()),
                "target", picture(id + "-target.png", pictures.target()),
                "difference", picture(id + "-difference.png", pictures.difference()));
    }

    private String picture(String name, ByteSource content) {
        files.put("pictures/" + name, content);
        return "pictures/" + name;
    }

    private static Map<String, String> badge(Outcome outcome) {
        String tone = outcome == Outcome.FINE ? "good" : outcome.isAboutPicture() ? "odd" : "bad";
        return Map.of("outcome", outcome.toString(), "tone", tone);
    }

    private static Map<String, Object> usage(FrameUsage usage) {
        List<String> passes = usage.passes();
        return Map.of(
                "passes", passes.subList(0, Math.min(passes.size(), MOST_PASSES)),
                "morePasses", passes.size() > MOST_PASSES ? "and " + (passes.size() - MOST_PASSES) + " more" : "",
                "features", usage.features());
    }

    private static List<Map<String, Object>> sources(SceneResult result) {
        List<Map<String, Object>> sources = new ArrayList<>();
        int room = MOST_SOURCE_CHARACTERS;
        for (Map.Entry<String, Path> file : result.files.entrySet()) {
            if (file.getKey().endsWith(".java") || ShaderNames.isGlsl(file.getKey())) {
                String text = textOf(file.getValue(), room);
                room -= text.length();
                sources.add(
                        Map.of("source", file.getKey(), "lines", text.lines().toList()));
            }
        }
        return sources;
    }

    private static String textOf(Path file, int room) {
        try {
            return file.toFile().length() > room ? "[too long to show]" : SceneSource.text(file);
        } catch (BuildException | IOException unreadable) {
            return "[cannot be read as text]";
        }
    }
}
