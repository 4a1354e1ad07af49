package easel.site;

import com.google.common.base.Throwables;
import com.google.common.io.ByteSource;
import easel.build.BuildException;
import easel.build.Checkout;
import easel.build.FileList;
import easel.build.publish.OutputFolder;
import easel.build.publish.SizeReport;
import easel.build.publish.WebExport;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Builds the course site. The slow work, which is each scene's script and poster and the Javadoc, is cached by content
 * and shared among the processors. The pages are made afresh each time, and written where they differ.
 *
 * @param checkout where the notes, the manual and the samples are
 * @param patience how long a scene may take over its first frames
 * @param progress hears of the work that is done, of warnings, and of each fault
 */
public record CourseSite(Checkout checkout, Duration patience, Consumer<String> progress) {
    /** About what TeaVM needs for a large scene. */
    private static final long BYTES_PER_THREAD = 600_000_000;

    /** More than this gain little, since the scenes' Java and assets are built one at a time. */
    private static final int MOST_THREADS = 6;

    /**
     * What became of a build.
     *
     * @param summary a line that says how much the site holds
     * @param published the names and the files that the site shows of each scene that is not the course's
     * @param leftOut what to tell the user of the scenes that failed; empty if none did
     */
    public record Outcome(String summary, List<String> published, List<String> leftOut) {}

    /**
     * Writes the site with every scene that can be built.
     *
     * @param names samples, or folders with scenes in or below them; none for all the samples
     * @param withCourse whether to add the notes with their figures, the manual, the API and the sources that they link to
     * @throws BuildException if none of the names is a scene, or a file of the user's is in the way
     */
    public Outcome build(List<String> names, boolean withCourse, Path output) throws IOException, InterruptedException {
        Selection selection = Selection.of(names, checkout);
        List<Entry> entries = new ArrayList<>(selection.entries());
        if (entries.isEmpty()) {
            throw new BuildException(String.join("\n", selection.faults()));
        }
        if (withCourse) {
            entries.addAll(Figures.in(checkout.root()));
        }
        for (Entry entry : entries) {
            if (!entry.source().isShader()) {
                WebExport.requireOutside(entry.source().folder(), output);
            }
        }
        OutputFolder folder = new OutputFolder(output);
        folder.requireFree(Addresses.HOME);
        progress.accept("Building a site of " + count(entries) + "...");
        ExecutorService threads = Executors.newFixedThreadPool(threadCount());
        try {
            Future<Optional<Javadoc>> javadoc =
                    threads.submit(() -> Optional.ofNullable(withCourse ? Javadoc.of(checkout, progress) : null));
            DemoBuilder builder =
                    new DemoBuilder(checkout, selection.classFolders(), patience, entries.size(), progress);
            Function<Entry, Future<Optional<Demo>>> start =
                    entry -> threads.submit(() -> Optional.ofNullable(builder.build(entry)));
            List<Future<Optional<Demo>>> scenes =
                    selection.entries().stream().map(start).toList();
            // The editor's script is the longest job, so the figures are left to keep the other threads busy.
            Future<EditPages> editors = threads.submit(() -> new EditPages(finished(scenes), checkout, progress));
            List<Future<Optional<Demo>>> builds = new ArrayList<>(scenes);
            entries.stream().skip(scenes.size()).map(start).forEach(builds::add);
            List<Article> articles = Contents.of(checkout.root());
            List<Demo> demos = new ArrayList<>();
            List<String> leftOut = new ArrayList<>(selection.faults());
            for (int i = 0; i < entries.size(); i++) {
                Entry entry = entries.get(i);
                builds.get(i)
                        .get()
                        .ifPresentOrElse(
                                demos::add,
                                () -> leftOut.add(
                                        entry.label() + ", in " + entry.source().folder()));
            }
            List<Shelf> shelves = Shelf.of(
                    demos.stream().filter(demo -> !demo.entry().isFigure()).toList(), articles, withCourse);
            Map<String, ByteSource> files = assemble(
                    demos,
                    editors.get(),
                    shelves,
                    withCourse ? articles : List.of(),
                    javadoc.get().orElse(null));
            folder.replaceWith(files);
            return new Outcome(summary(demos, files), published(shelves), leftOut);
        } catch (ExecutionException e) {
            Throwable cause = Throwables.getCausalChain(e).get(1);
            Throwables.throwIfInstanceOf(cause, IOException.class);
            Throwables.throwIfUnchecked(cause);
            throw new IllegalStateException(e);
        } finally {
            threads.shutdownNow();
        }
    }

    private static List<Demo> finished(List<Future<Optional<Demo>>> builds)
            throws InterruptedException, ExecutionException {
        List<Demo> demos = new ArrayList<>();
        for (Future<Optional<Demo>> build : builds) {
            build.get().ifPresent(demos::add);
        }
        return demos;
    }

    private Map<String, ByteSource> assemble(
            List<Demo> demos, EditPages editors, List<Shelf> shelves, List<Article> articles, @Nullable Javadoc javadoc)
            throws IOException {
        Site site = new Site(
                Stream.of(Section.values())
                        .filter(section -> section == Section.GALLERY
                                || (section == Section.API && javadoc != null)
                                || articles.stream().map(Article::address).anyMatch(section.address::equals))
                        .toList(),
                editors);
        editors.addTo(site);
        Links links = new Links(checkout.root().toRealPath(), site, articles, demos);
        Map<String, String> terms = new HashMap<>(GalleryPages.add(site, shelves, articles));
        if (javadoc != null) {
            terms.putAll(ApiPages.add(site, javadoc, links));
        }
        ArticlePages.add(site, articles, links, terms, progress);
        for (Demo demo : demos) {
            if (demo.entry().isFigure()) {
                GalleryPages.addFigure(site, demo, links.homeOf(demo));
            }
        }
        site.addSearch();
        new Libraries().addTo(site.files());
        return site.files();
    }

    private static List<String> published(List<Shelf> shelves) {
        List<String> lines = new ArrayList<>();
        for (Shelf shelf : shelves) {
            for (Demo demo : shelf.demos()) {
                if (!demo.entry().ofCourse()) {
                    String name = (shelf.caption() + " / " + demo.title() + " "
                                    + demo.entry().byline())
                            .strip();
                    lines.add(FileList.printable(name + ": " + demo.address() + ", with "
                            + FileList.count(demo.files().used().size()) + ", and "
                            + demo.files().leftOut().size() + " left out"));
                    lines.addAll(FileList.of(demo.files().used().keySet()));
                }
            }
        }
        return lines;
    }

    private static int threadCount() {
        Runtime runtime = Runtime.getRuntime();
        long affordable = Math.max(1, runtime.maxMemory() / BYTES_PER_THREAD);
        return (int) Math.min(affordable, Math.min(runtime.availableProcessors(), MOST_THREADS));
    }

    private static String summary(List<Demo> demos, Map<String, ByteSource> files) throws IOException {
        long bytes = 0;
        for (ByteSource content : files.values()) {
            bytes += content.size();
        }
        return count(demos.stream().map(Demo::entry).toList()) + ", " + files.size() + " files, "
                + SizeReport.size(bytes);
    }

    private static String count(List<Entry> entries) {
        long figures = entries.stream().filter(Entry::isFigure).count();
        return count(entries.size() - figures, "scene") + (figures == 0 ? "" : " and " + count(figures, "figure"));
    }

    private static String count(long count, String thing) {
        return count + " " + thing + (count == 1 ? "" : "s");
    }
}
