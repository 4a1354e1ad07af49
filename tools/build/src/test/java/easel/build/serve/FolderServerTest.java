package easel.build.serve;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FolderServerTest {
    @TempDir
    Path root;

    private Path site;
    private FolderServer server;

    @BeforeEach
    void serve() throws IOException {
        site = Files.createDirectories(root.resolve("site"));
        Files.writeString(site.resolve("index.html"), "front page");
        Files.writeString(Files.createDirectory(site.resolve("sub folder")).resolve("index.html"), "inner page");
        Files.writeString(site.resolve(".hidden"), "private");
        Path outside = Files.writeString(root.resolve("outside.txt"), "private");
        Files.writeString(Files.createDirectory(root.resolve("site-2")).resolve("index.html"), "private");
        Files.createSymbolicLink(site.resolve("link.txt"), outside);
        Files.createSymbolicLink(site.resolve("up"), root);
        server = FolderServer.start(site);
    }

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void servesAFolderAsItsIndexPage() throws IOException {
        assertThat(server.address().getHost()).isEqualTo("127.0.0.1");
        assertThat(get("/")).contains(" 200 ").endsWith("front page");
        assertThat(get("/sub%20folder/")).endsWith("inner page");
        assertThat(get("/sub%20folder")).contains(" 302 ", server.address() + "sub%20folder/");
    }

    @ParameterizedTest
    @CsvSource({
        "a.html,text/html",
        "a.js,text/javascript",
        "a.js.map,application/json",
        "A.PNG,image/png",
        "a.jpg,image/jpeg",
        "a.svg,image/svg+xml",
        "a.frag,application/octet-stream"
    })
    void namesTheType(String name, String type) throws IOException {
        Files.writeString(site.resolve(name), "x");
        assertThat(get("/" + name)).containsIgnoringCase("Content-Type: " + type);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/../outside.txt",
                "/%2e%2e/outside.txt",
                "/..%2foutside.txt",
                "/..%5coutside.txt",
                "/../site-2/",
                "/link.txt",
                "/up/outside.txt",
                "/.hidden",
                "/index.html%00"
            })
    void servesNothingOutsideOrHidden(String path) throws IOException {
        assertThat(get(path)).contains(" 404 ").doesNotContain("private");
    }

    @Test
    void answersOnlyToItsOwnName() throws IOException {
        int port = server.address().getPort();
        assertThat(ask("GET /", "localhost:" + port)).endsWith("front page");
        assertThat(ask("GET /", "other.invalid:" + port)).contains(" 403 ").doesNotContain("front page");
    }

    @Test
    void onlyReads() throws IOException {
        assertThat(ask("HEAD /", server.address().getAuthority()))
                .contains(" 200 ")
                .doesNotContain("front page");
        assertThat(ask("PUT /", server.address().getAuthority())).contains(" 405 ");
    }

    @Test
    void movesAsideWhenItsPortIsTaken() throws IOException {
        try (FolderServer second = FolderServer.start(site, server.address().getPort(), Map.of())) {
            assertThat(second.address()).isNotEqualTo(server.address());
        }
    }

    private String get(String path) throws IOException {
        return ask("GET " + path, server.address().getAuthority());
    }

    /** By hand, because HTTP clients tidy the path and choose the Host header. */
    private String ask(String request, String host) throws IOException {
        try (Socket socket =
                new Socket(server.address().getHost(), server.address().getPort())) {
            socket.getOutputStream()
                    .write((request + " HTTP/1.1\r\nHost: " + host + "\r\nConnection: close\r\n\r\n").getBytes(UTF_8));
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        }
    }
}
