package easel.build.check;

import easel.assets.compiler.AssetCompiler;
import easel.build.Checkout;
import easel.build.PictureDifference;
import easel.build.SceneSource;
import easel.build.browser.InstalledBrowser;
import easel.build.browser.NoBrowserException;
import easel.common.Fingerprint;
import easel.common.TemporaryFolder;
import easel.desktop.DesktopBackend;
import easel.desktop.GlContext;
import easel.desktop.Images;
import easel.gl.Capabilities;
import easel.gl.Exam;
import easel.gl.Gl;
import easel.shaders.SceneShaders;
import easel.tweak.Inspector;
import easel.web.WebBackend;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingDeque;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;
import org.lwjgl.Version;
import org.teavm.vm.TeaVM;
import oshi.SystemInfo;
import oshi.software.os.OperatingSystem;

/** Gets scenes' renderings: from their history if nothing has changed, and else from workers. Threads may share it. */
final class Renderer implements AutoCloseable {
    /** Another browser worker pays for its cold compiler only if it has about this many scenes to do. */
    private static final int SCENES_TO_A_BROWSER = 8;

    private final Checkout checkout;
    private final Check.Options options;
    private final List<Path> classFolders;
    private final String library;
    private final Map<Platform, String> drivers = new EnumMap<>(Platform.class);
    private final OperatingSystem system = new SystemInfo().getOperatingSystem();
    /** The one that was used last is taken first, so the others start only if it cannot keep up. */
    private final BlockingDeque<Worker> browsers = new LinkedBlockingDeque<>();

    private final DesktopWorkers desktops = new DesktopWorkers(() -> newWorker(Platform.DESKTOP));

    private String gpu = "";
    private volatile @Nullable NoBrowserException noBrowser;

    /** Fails at once, rather than once for each scene, if a backend is missing. */
    Renderer(Checkout checkout, Check.Options options, int scenes, List<Path> classFolders)
            throws IOException, InterruptedException {
        this.checkout = checkout;
        this.options = options;
        this.classFolders = classFolders;
        library = fingerprintOfLibrary(checkout);
        if (options.platforms().contains(Platform.DESKTOP)) {
            try (GlContext context = GlContext.headless()) {
                Capabilities capabilities = context.gl().capabilities();
                gpu = capabilities.renderer();
                drivers.put(Platform.DESKTOP, capabilities.toString());
            }
        }
        if (options.platforms().contains(Platform.BROWSER)) {
            drivers.put(Platform.BROWSER, InstalledBrowser.find().version());
            for (int i = 0; i < options.jobs() && i * SCENES_TO_A_BROWSER < scenes; i++) {
                browsers.add(newWorker(Platform.BROWSER));
            }
        }
    }

    /** The desktop's GPU; empty if that backend is left out. */
    String gpu() {
        return gpu;
    }

    /** The browser's name and version; empty if that backend is left out. */
    String browser() {
        return drivers.getOrDefault(Platform.BROWSER, "");
    }

    /** What to render. {@code ownFiles} is the fingerprint of the scene's files. */
    record Request(SceneSource scene, String ownFiles, Platform platform, Tour tour, List<String> knownHints) {}

    /** {@code purpose} tells apart the runs of one scene that each keep a history. */
    Rendering render(Request request, String purpose) throws IOException, InterruptedException {
        if (noBrowser != null) {
            throw noBrowser;
        }
        Platform platform = request.platform;
        String name = Fingerprint.of(request.scene.file() + purpose) + "-" + platform;
        History history = new History(checkout.cache().resolve("check").resolve(name));
        // What a frame uses is the same on both backends, and is found more cheaply on the desktop.
        boolean first = platform == Platform.DESKTOP || options.platforms().size() == 1;
        Job.Goal goal = first ? Job.Goal.PICTURE_AND_USAGE : Job.Goal.PICTURE;
        String subject = Fingerprint.of(request.ownFiles + drivers.get(platform));
        String conditions = library + goal + request.tour + classFolders;
        Run baseline = options.fresh() ? null : history.baseline(subject);
        Run run = options.fresh() ? null : history.recall(subject, conditions, options.limits());
        boolean recalled = run != null;
        if (run == null) {
            run = perform(request, goal, history);
            // A scene that draws by chance or by the wall clock must not be blamed on the library.
            if (baseline != null && run.hasPicture() && !areAlike(baseline, run, history)) {
                Run again = perform(request, goal, history);
                run.erratic = again.hasPicture() && !areAlike(run, again, history);
            }
        }
        // In marking, a student who hands in a better engine has changed the answer, and not the library.
        boolean handedInAgain =
                options.solution() != null && baseline != null && !baseline.usedFiles.equals(run.usedFiles);
        Run kept =
                baseline == null || handedInAgain || (options.update() && run.outcome == Outcome.FINE) ? run : baseline;
        history.save(subject, conditions, options.limits(), run, kept);
        boolean changed = !kept.library.equals(run.library)
                || (run.hasPicture() && !kept.usedFiles.equals(run.usedFiles))
                || (run.outcome == Outcome.DOES_NOT_BUILD && kept.hasPicture());
        return new Rendering(
                platform,
                run,
                run.hasPicture() ? history.pictureOf(run) : null,
                changed ? history.pictureOf(kept) : null,
                history.filesOf(run.views),
                recalled);
    }

    private static boolean areAlike(Run one, Run other, History history) throws IOException {
        return one.picture.equals(other.picture)
                || PictureDifference.between(Images.read(history.pictureOf(one)), Images.read(history.pictureOf(other)))
                        .isSamePicture();
    }

    private Run perform(Request request, Job.Goal goal, History history) throws IOException, InterruptedException {
        if (request.platform == Platform.DESKTOP) {
            return onDesktop(request, goal, history);
        }
        if (!options.platforms().contains(Platform.DESKTOP)) {
            Run build = onDesktop(request, Job.Goal.BUILD, history);
            if (build.outcome != Outcome.FINE) {
                return build;
            }
        }
        Worker browser = browsers.takeFirst();
        try (TemporaryFolder folder = TemporaryFolder.in(history.folder())) {
            Run run = perform(browser, new Job(folder.path()), request, goal, history);
            if (run.noBrowser) {
                noBrowser = new NoBrowserException(run.error);
                throw noBrowser;
            }
            return run;
        } finally {
            browsers.addFirst(browser);
        }
    }

    private Run onDesktop(Request request, Job.Goal goal, History history) throws IOException, InterruptedException {
        return desktops.perform(worker -> {
            try (TemporaryFolder folder = TemporaryFolder.in(history.folder())) {
                return perform(worker, new Job(folder.path()), request, goal, history);
            }
        });
    }

    private Worker newWorker(Platform platform) {
        return new Worker(platform, options.limits(), system, checkout.cache().resolve("workers"));
    }

    private Run perform(Worker worker, Job job, Request request, Job.Goal goal, History history)
            throws IOException, InterruptedException {
        job.place(new Job.Order(
                checkout.root().toString(),
                request.scene.file().toString(),
                classFolders.stream().map(Path::toString).toList(),
                goal,
                options.limits(),
                request.tour,
                request.knownHints));
        Run run = worker.perform(job);
        run.library = library;
        // A scene that fails later on has its picture all the same.
        if (Files.exists(job.picture())) {
            run.picture = history.keep(job.picture());
        }
        for (int view = 0; Files.exists(job.view(view)); view++) {
            run.views.add(history.keep(job.view(view)));
        }
        return run;
    }

    @Override
    public void close() {
        desktops.close();
        browsers.forEach(Worker::close);
    }

    /** Of all that scenes share: Easel's code, the shader library, the shared assets and the settings. */
    private static String fingerprintOfLibrary(Checkout checkout) throws IOException {
        Stream<Path> code = Stream.of(
                        Gl.class,
                        Inspector.class,
                        SceneShaders.class,
                        DesktopBackend.class,
                        WebBackend.class,
                        AssetCompiler.class,
                        Renderer.class,
                        Matrix4f.class,
                        Version.class,
                        TeaVM.class)
                .map(Checkout::codeOf);
        return Fingerprint.of(
                Runtime.version() + " " + Exam.isOn(),
                Stream.concat(code, Stream.of(checkout.shaderLibrary(), checkout.sharedAssets()))
                        .filter(Files::exists)
                        .toList());
    }
}
