package easel.build.publish;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import easel.build.Checkout;
import easel.desktop.Images;
import easel.testing.ChildProcess;
import easel.testing.VirtualDesktop;
import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Where Safari's engine differs from Chromium. It runs here as WebKitGTK's MiniBrowser. */
class WebKitTest {
    @Test
    void keepsTheColorUnderAnyAlpha(@TempDir Path folder) throws Exception {
        Random random = new Random(1);
        BufferedImage direct = new BufferedImage(16, 16, BufferedImage.TYPE_INT_ARGB);
        int[] colors = new int[256];
        Arrays.setAll(colors, alpha -> alpha << 24 | random.nextInt(1 << 24));
        direct.setRGB(0, 0, 16, 16, colors, 0, 16);
        BufferedImage indexed = new BufferedImage(
                16, 16, BufferedImage.TYPE_BYTE_INDEXED, new IndexColorModel(8, 256, colors, 0, true, -1, 0));
        int[] indices = new int[256];
        Arrays.setAll(indices, index -> index);
        indexed.getRaster().setPixels(0, 0, 16, 16, indices);

        List<String> files = new ArrayList<>();
        List<String> expected = new ArrayList<>();
        for (BufferedImage image : List.of(direct, indexed)) {
            ByteArrayOutputStream png = new ByteArrayOutputStream();
            ImageIO.write(image, "png", png);
            files.add(Arrays.toString(png.toByteArray()));
            expected.add(
                    Arrays.toString(Images.decode("a.png", png.toByteArray()).rgba()));
        }
        String assets =
                Files.readString(Checkout.locate().root().resolve("web/src/main/resources/easel/web/assets.js"));

        assertThat(answerOf(folder, assets + """
                const gl = document.createElement("canvas").getContext("webgl2");
                const texels = async file => `[${(await decodeImage(gl, new Int8Array(file))).rgba().join(", ")}]`;
                const answer = Promise.all(%s.map(texels)).then(all => all.join("\\n"));
                """.formatted(files)).lines()).containsExactlyElementsOf(expected);
    }

    /** Runs a script in a page, and returns the text that its promise {@code answer} gives. */
    private static String answerOf(Path folder, String script) throws Exception {
        byte[] page = ("<!doctype html><script>" + script
                        + "answer.catch(String).then(body => fetch('/', { method: 'POST', body }));</script>")
                .getBytes(UTF_8);
        CompletableFuture<String> answer = new CompletableFuture<>();
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            try (exchange) {
                if (exchange.getRequestMethod().equals("POST")) {
                    answer.complete(new String(exchange.getRequestBody().readAllBytes(), UTF_8));
                }
                exchange.getResponseHeaders().set("Content-Type", "text/html; charset=utf-8");
                exchange.sendResponseHeaders(200, page.length);
                exchange.getResponseBody().write(page);
            }
        });
        server.start();
        try (VirtualDesktop desktop = new VirtualDesktop(folder)) {
            Map<String, String> environment = new HashMap<>(desktop.environment());
            environment.put("HOME", folder.toString());
            String address = "http://127.0.0.1:" + server.getAddress().getPort() + "/";
            try (ChildProcess browser = ChildProcess.start(environment, List.of(miniBrowser(), address))) {
                return answer.completeOnTimeout(null, 2, TimeUnit.MINUTES)
                        .thenApply(text -> text == null ? "No answer from " + browser : text)
                        .get();
            }
        } finally {
            server.stop(0);
        }
    }

    /** Debian keeps it in a folder that is named for the processor. */
    private static String miniBrowser() throws IOException {
        try (Stream<Path> folders = Files.list(Path.of("/usr/lib"))) {
            return folders.map(folder -> folder.resolve("webkit2gtk-4.1/MiniBrowser"))
                    .filter(Files::isExecutable)
                    .findFirst()
                    .orElseThrow(() -> new AssertionError("There is no MiniBrowser. Install libwebkit2gtk-4.1-0."))
                    .toString();
        }
    }
}
