package easel.build.serve;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.ByteSource;
import com.google.common.io.MoreFiles;
import com.google.common.io.Resources;
import com.google.gson.Gson;
import easel.build.BuildException;
import easel.build.BuiltScene;
import easel.build.Checkout;
import easel.build.live.LiveBuild;
import easel.build.live.LoopChecks;
import easel.build.live.Version;
import easel.build.publish.Page;
import easel.build.publish.WebExport;
import easel.build.script.Flavor;
import easel.build.script.Portability;
import easel.build.script.Script;
import easel.build.script.ScriptCache;
import easel.build.script.ScriptRecipe;
import easel.common.Daemons;
import easel.common.Fingerprint;
import easel.web.LoopLimit;
import easel.web.WebBackend;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Serves a scene's page, and keeps open pages up to date with its files. All that this takes is served as if it were in
 * the page's folder, which does not change and so stays fit to publish.
 */
public final class LiveServer implements AutoCloseable {
    private static final String LIVE = "live/";

    private final ScriptCache scripts;
    private final Consumer<String> notes;
    private final Set<String> hinted = new HashSet<>();
    /** Every script so far, since a page goes back to its last good one if a constructor throws. */
    private final Map<String, ByteSource> scriptFiles = new HashMap<>();

    private final Feed versions = new Feed();
    private final FolderServer server;
    private final LiveBuild builds;
    private volatile Version served;
    private Script script;
    private Map<String, ByteSource> sceneFiles = Map.of();
    /** Whether the folder's own page and assets are those of the version that is served. */
    private boolean folderIsCurrent;

    private boolean edited;
    private boolean scriptHasTools = true;
    /** Whether the user has needed the debugging tools, and so probably will after the next save too. */
    private boolean debugging;

    /**
     * Starts to serve a folder that {@link WebExport#publish} wrote.
     *
     * @param notes hears of faults and hints
     */
    public LiveServer(Checkout checkout, BuiltScene scene, Path folder, int preferredPort, Consumer<String> notes)
            throws IOException {
        this.notes = notes;
        scripts = new ScriptCache(checkout.cache(), flavor -> {}).incremental();
        // Publishing has given this version's hints.
        BuiltScene checked = withLoopChecks(scene);
        script = new Portability(scripts.cache()).compile(checked, Flavor.LIVE, scripts, hinted::add);
        served = Version.of(scene, null);
        // A single file has no script to stand in for.
        folderIsCurrent = Files.exists(folder.resolve(Script.FILE));
        server = FolderServer.start(folder, preferredPort, Map.of());
        server.offer(LIVE + "versions", versions);
        server.offer(LIVE + "slow-frame", this::reportSlowFrame);
        server.offer(LIVE + "tools-this-time", () -> bringTools(false));
        server.offer(LIVE + "tools-from-now", () -> bringTools(true));
        gatherFiles();
        announce();
        builds = new LiveBuild(checkout, scene, this::follow, notes);
        Daemons.start("script rehearsal", () -> scripts.rehearse(ScriptRecipe.page(checked, Flavor.QUICK)));
    }

    /** The page's address. */
    public URI address() {
        return server.address();
    }

    private BuiltScene withLoopChecks(BuiltScene scene) throws IOException {
        return scene.withClasses(LoopChecks.addTo(scene.classes(), LoopLimit.class, scripts.cache()));
    }

    private void compile(BuiltScene scene, boolean withTools) throws IOException {
        script = new Portability(scripts.cache())
                .compile(withLoopChecks(scene), withTools ? Flavor.LIVE : Flavor.QUICK, scripts, this::hintOnce);
        scriptHasTools = withTools;
    }

    private synchronized String bringTools(boolean fromNow) throws IOException {
        debugging |= fromNow;
        if (!scriptHasTools) {
            compile(served.scene(), true);
            gatherFiles();
            announce();
        }
        return "";
    }

    private synchronized void follow(Version built) throws IOException {
        Version last = served;
        try {
            boolean needsTools = debugging || built.scene().mayShowValue();
            if (!built.hasCodeOf(last) || (needsTools && !scriptHasTools)) {
                compile(built.scene(), needsTools);
            }
            served = built;
        } catch (BuildException refusal) {
            served = last.withFault((built.fault() == null ? "" : built.fault() + "\n") + refusal.getMessage());
        }
        if (!edited && !served.runsLike(last)) {
            edited = true;
            folderIsCurrent = false;
            notes.accept("The folder keeps the version from before your saves. To publish them, run web again.");
        }
        // After a fault, the files of the last good version may be gone.
        if (served.fault() == null || !served.runsLike(last)) {
            gatherFiles();
        }
        announce();
        String fault = served.fault();
        if (!Objects.equals(fault, last.fault())) {
            notes.accept(fault == null ? LiveBuild.FIXED : fault);
        }
    }

    /** A browser whose GPU is stuck may be unable to show anything, so the terminal is told too. */
    private String reportSlowFrame() throws IOException {
        String report = SlowFrame.report(served.scene());
        if (!report.isEmpty()) {
            notes.accept(report);
        }
        return report;
    }

    private void hintOnce(String hint) {
        if (hinted.add(hint)) {
            notes.accept(hint);
        }
    }

    private String scriptName() {
        return String.valueOf(script.folder().getFileName());
    }

    private void gatherFiles() throws IOException {
        BuiltScene scene = served.scene();
        Map<String, ByteSource> files = new HashMap<>();
        if (!folderIsCurrent) {
            files.putAll(Page.files(WebExport.title(scene), script, scene.manifest()));
        }
        Page.developmentFiles(scene, script).forEach((name, content) -> {
            if (name.endsWith(".html")) {
                files.put(name, content);
            } else {
                scriptFiles.put(LIVE + scriptName() + "/" + name, content);
            }
        });
        files.putAll(scriptFiles);
        scene.manifest().forEach((name, file) -> files.put(LIVE + "files/" + name, MoreFiles.asByteSource(file)));
        sceneFiles = files;
    }

    private void announce() {
        Map<String, ByteSource> files = new HashMap<>(sceneFiles);
        String version = describe(scriptName(), served.stamps(), served.fault());
        files.put(
                Script.FILE,
                ByteSource.concat(
                        ByteSource.wrap(("const loadedVersion = " + version + ";\n").getBytes(UTF_8)),
                        Resources.asByteSource(Resources.getResource(WebBackend.class, "live-loader.js"))));
        server.setStandIns(files);
        versions.set(version);
    }

    /** A version as {@code live.js} reads it. {@code build} names what runs, and {@code save} this announcement. */
    private static String describe(String script, Map<String, String> stamps, @Nullable String fault) {
        Map<String, Object> version = Map.of(
                "save",
                UUID.randomUUID().toString(),
                "build",
                script + Fingerprint.of(stamps.toString()),
                "script",
                script,
                "stamps",
                stamps,
                "fault",
                Objects.requireNonNullElse(fault, ""));
        return new Gson().toJson(version);
    }

    @Override
    public void close() {
        builds.close();
        server.close();
    }
}
