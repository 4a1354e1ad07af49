package easel.build.serve;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.ByteSource;
import com.google.common.io.MoreFiles;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;

/** Serves the files of one folder to this computer alone: nothing outside it, nothing hidden, and no listings. */
public final class FolderServer implements AutoCloseable {
    private static final String LOOPBACK = "127.0.0.1";
    private static final String TEXT = "text/plain; charset=utf-8";
    /** What the JDK's table lacks, or gives without a character set. */
    private static final Map<String, String> TYPES = Map.of(
            "html", "text/html; charset=utf-8",
            "js", "text/javascript; charset=utf-8",
            "css", "text/css; charset=utf-8",
            "txt", TEXT,
            "java", TEXT,
            "json", "application/json",
            "map", "application/json",
            "woff2", "font/woff2");

    private final Path folder;
    private final Map<String, Feed> feeds = new ConcurrentHashMap<>();
    private final Map<String, Question> questions = new ConcurrentHashMap<>();
    private final HttpServer server;
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private volatile Map<String, ByteSource> standIns;

    /** Something that a page may ask. */
    interface Question {
        String answer() throws IOException;
    }

    private FolderServer(Path folder, Map<String, ByteSource> standIns, HttpServer server) {
        this.folder = folder;
        this.standIns = Map.copyOf(standIns);
        this.server = server;
        server.setExecutor(threads);
        server.createContext("/", this::answer);
        server.start();
    }

    /** Starts on any free port. */
    public static FolderServer start(Path folder) throws IOException {
        return start(folder, 0, Map.of());
    }

    /**
     * Starts on this port, or on any free one if it is taken.
     *
     * @param standIns content to serve as if it were in the folder under these names, whatever is there
     */
    public static FolderServer start(Path folder, int preferredPort, Map<String, ByteSource> standIns)
            throws IOException {
        Path realFolder = folder.toRealPath();
        try {
            return new FolderServer(realFolder, standIns, listen(preferredPort));
        } catch (BindException taken) {
            return new FolderServer(realFolder, standIns, listen(0));
        }
    }

    private static HttpServer listen(int port) throws IOException {
        // Otherwise each small file waits 40 ms for an acknowledgment.
        System.setProperty("sun.net.httpserver.nodelay", "true");
        return HttpServer.create(new InetSocketAddress(InetAddress.getAllByName(LOOPBACK)[0], port), 0);
    }

    /** The folder's address, ending in a slash. */
    public URI address() {
        return URI.create("http://" + LOOPBACK + ":" + server.getAddress().getPort() + "/");
    }

    /** Serves other content in place of the last. */
    void setStandIns(Map<String, ByteSource> content) {
        standIns = Map.copyOf(content);
    }

    /** Serves a feed as if it were in the folder under this name. */
    void offer(String name, Feed feed) {
        feeds.put(name, feed);
    }

    /** Serves an answer that is worked out for each request. */
    void offer(String name, Question question) {
        questions.put(name, question);
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }

    private void answer(HttpExchange exchange) throws IOException {
        try (exchange) {
            exchange.getResponseHeaders().set("Cache-Control", "no-store");
            exchange.getResponseHeaders().set("X-Content-Type-Options", "nosniff");
            String path = exchange.getRequestURI().getPath();
            String name = (path.endsWith("/") ? path + "index.html" : path).substring(1);
            Path file = find(name);
            Feed feed = feeds.get(name);
            Question question = questions.get(name);
            ByteSource content = standIns.getOrDefault(
                    name, file != null && Files.isRegularFile(file) ? MoreFiles.asByteSource(file) : null);
            if (!isOwnName(exchange.getRequestHeaders().getFirst("Host"))) {
                sendText(exchange, 403, "This server answers only at " + address());
            } else if (!Set.of("GET", "HEAD").contains(exchange.getRequestMethod())) {
                exchange.getResponseHeaders().set("Allow", "GET, HEAD");
                sendText(exchange, 405, "This server only reads files.");
            } else if (feed != null && exchange.getRequestMethod().equals("GET")) {
                exchange.getResponseHeaders().set("Content-Type", "text/event-stream");
                exchange.sendResponseHeaders(200, 0);
                feed.sendTo(exchange.getResponseBody());
            } else if (question != null) {
                sendText(exchange, 200, question.answer());
            } else if (content != null) {
                if (begin(exchange, 200, typeOf(name), content.size())) {
                    content.copyTo(exchange.getResponseBody());
                }
            } else if (file != null && Files.isDirectory(file)) {
                // A page's relative addresses work only after the slash.
                String inner = file.toUri()
                        .getRawPath()
                        .substring(folder.toUri().getRawPath().length());
                exchange.getResponseHeaders().set("Location", address() + inner);
                sendText(exchange, 302, "This is a folder.");
            } else {
                sendText(exchange, 404, "No such file.");
            }
        }
    }

    /** A foreign site can point its own name at the loopback address, but cannot change the name that is sent. */
    private boolean isOwnName(@Nullable String host) {
        int port = server.getAddress().getPort();
        return (LOOPBACK + ":" + port).equals(host) || ("localhost:" + port).equalsIgnoreCase(host);
    }

    private @Nullable Path find(String path) {
        try {
            Path file = Path.of(folder.toString(), path).toRealPath();
            if (!file.startsWith(folder)) {
                return null;
            }
            for (Path part : folder.relativize(file)) {
                if (part.toString().startsWith(".")) {
                    return null;
                }
            }
            return file;
        } catch (IOException | InvalidPathException noSuchFile) {
            return null;
        }
    }

    private static String typeOf(String path) {
        String name = path.toLowerCase(Locale.ROOT);
        return TYPES.getOrDefault(
                name.substring(name.lastIndexOf('.') + 1),
                Objects.requireNonNullElse(URLConnection.guessContentTypeFromName(name), "application/octet-stream"));
    }

    private static void sendText(HttpExchange exchange, int status, String text) throws IOException {
        byte[] body = text.getBytes(UTF_8);
        if (begin(exchange, status, TEXT, body.length)) {
            exchange.getResponseBody().write(body);
        }
    }

    /** Sends the headers, and says whether a body must follow. */
    private static boolean begin(HttpExchange exchange, int status, String type, long length) throws IOException {
        boolean hasBody = length > 0 && !exchange.getRequestMethod().equals("HEAD");
        exchange.getResponseHeaders().set("Content-Type", type);
        exchange.sendResponseHeaders(status, hasBody ? length : -1);
        return hasBody;
    }
}
