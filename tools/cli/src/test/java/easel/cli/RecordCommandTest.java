package easel.cli;

import static easel.testing.Commands.easel;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import easel.build.browser.Chromium;
import easel.build.serve.FolderServer;
import easel.testing.ChildProcess;
import easel.testing.ChildProcess.Result;
import easel.testing.Commands;
import easel.testing.Scenes;
import easel.testing.SharedChromium;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Clips, as Chromium plays them. */
@ExtendWith(SharedChromium.class)
class RecordCommandTest {
    /** The top is a gray that counts the frames in eights. Below are an orange and a blue. */
    private static final String COUNTER = """
            @Tweak int failAt = -1;
            public Demo(Gpu gpu) {}
            public void draw(Frame frame) {
                if (frame.index() == failAt) throw new IllegalStateException("gave up");
                if (frame.index() == 100) System.out.println("under way");
                float gray = frame.index() * 8 % 256 / 255f;
                fill(frame, 0, 0, gray, gray, gray);
                fill(frame, 0, -frame.height() / 2, 0.9f, 0.4f, 0.1f);
                fill(frame, frame.width() / 2, -frame.height() / 2, 0.1f, 0.6f, 0.8f);
            }
            static void fill(Frame frame, int x, int y, float red, float green, float blue) {
                Gl gl = frame.gpu().gl();
                gl.enable(Gl.SCISSOR_TEST);
                gl.scissor(x, y, frame.width(), frame.height());
                gl.clearColor(red, green, blue, 0);
                gl.clear(Gl.COLOR_BUFFER_BIT);
            }""";

    /** Gives a picture's size, and its three colors, and the color of its last pixel. */
    private static final String LOOK = """
            const look = (picture, width, height) => {
              const canvas = new OffscreenCanvas(width, height).getContext("2d");
              canvas.drawImage(picture, 0, 0);
              const at = (x, y) => [...canvas.getImageData(x, y, 1, 1).data.slice(0, 3)];
              return [width, height, ...at(9, 9), ...at(24, 56), ...at(76, 56), ...at(width - 1, height - 1)];
            };
            """;

    @TempDir
    static Path scenes;

    @TempDir
    Path folder;

    private static Path counter;

    @BeforeAll
    static void write() throws IOException {
        counter = Scenes.scene(scenes.resolve("counter"), COUNTER);
    }

    private List<Double> inBrowser(Chromium chromium, String body) throws IOException {
        Files.writeString(folder.resolve("index.html"), "<!DOCTYPE html><title>Clip</title>");
        try (FolderServer server = FolderServer.start(folder)) {
            chromium.open(server.address());
            return ((List<?>) chromium.evaluate(LOOK + "return (async () => {" + body + "})()"))
                    .stream().map(number -> ((Number) number).doubleValue()).toList();
        }
    }

    private static void assertNear(List<Double> actual, double tolerance, double... expected) {
        assertThat(actual.stream().mapToDouble(number -> number).toArray())
                .containsExactly(expected, within(tolerance));
    }

    @Test
    void anMp4OfAnOddSizePlaysWithItsColorsAndTiming(Chromium chromium) throws IOException {
        Result result =
                easel("record", counter, "-o", folder.resolve("é: 1.mp4"), "--seconds", "0.5", "--size", "101x75");

        assertThat(result.status()).as(result.err()).isZero();
        assertThat(result.err()).contains("100%", "30/30", "102x76");
        List<Double> seen = inBrowser(chromium, """
                const video = Object.assign(document.createElement("video"), { muted: true });
                const event = name => new Promise((done, fail) => { video["on" + name] = done; video.onerror = fail; });
                video.src = URL.createObjectURL(await (await fetch("./" + encodeURIComponent("é: 1.mp4"))).blob());
                video.play();
                await event("ended");
                video.currentTime = 20.5 / 60;
                await event("seeked");
                return [video.duration, ...look(video, video.videoWidth, video.videoHeight)];""");
        assertNear(seen.subList(0, 3), 0.001, 0.5, 102, 76);
        assertNear(seen.subList(3, 12), 3, 160, 160, 160, 230, 102, 26, 26, 153, 204);
        // H.264 is less exact at an edge. The added row and column are blue, and not black.
        assertNear(seen.subList(12, 15), 20, 26, 153, 204);
    }

    @Test
    void aGifPlaysWithItsColorsAndTiming(Chromium chromium) throws IOException {
        Result result = easel("record", counter, "-o", folder.resolve("a.GIF"), "--seconds", "0.5", "--size", "101x75");

        assertThat(result.status()).as(result.err()).isZero();
        List<Double> seen = inBrowser(chromium, """
                const gif = new ImageDecoder({ type: "image/gif", data: await (await fetch("a.GIF")).arrayBuffer() });
                await gif.tracks.ready;
                const track = gif.tracks.selectedTrack;
                const frame = async frameIndex => (await gif.decode({ frameIndex })).image;
                const last = await frame(track.frameCount - 1), tenth = await frame(10);
                return [track.frameCount, +(track.repetitionCount == Infinity), (last.timestamp + last.duration) / 1e6,
                    ...look(tenth, tenth.displayWidth, tenth.displayHeight)];""");
        assertNear(seen.subList(0, 5), 0.005, 15, 1, 0.5, 101, 75);
        assertNear(seen.subList(5, 17), 1, 160, 160, 160, 230, 102, 26, 26, 153, 204, 26, 153, 204);
    }

    @ParameterizedTest
    @ValueSource(strings = {"clip.mp4", "clip.gif"})
    void onlyAWholeClipReplacesOneAndOnlyIfThatIsUnedited(String name) throws IOException {
        Path clip = folder.resolve(name);
        easel("record", counter, "-o", clip, "--seconds", "0.1", "--size", "32x32");
        byte[] first = Files.readAllBytes(clip);

        Result failed = easel("record", counter, "-o", clip, "--size", "32x32", "--set", "failAt=9");
        assertThat(failed.status()).isEqualTo(1);
        assertThat(failed.err()).contains("gave up", "Demo.java:5");
        assertThat(clip).hasBinaryContent(first);
        assertThat(folder.toFile().list()).containsExactly(name);

        assertThat(easel("record", counter, "-o", clip, "--seconds", "0.2", "--size", "32x32")
                        .status())
                .isZero();
        byte[] edited = Files.readAllBytes(clip);
        assertThat(edited).isNotEqualTo(first);
        edited[edited.length / 2]++;
        Files.write(clip, edited);
        assertThat(easel("record", counter, "-o", clip).err()).contains("is not a clip that Easel wrote");
        assertThat(clip).hasBinaryContent(edited);
    }

    @Test
    void stoppingItLeavesTheOldClipAndNoEncoder() throws Exception {
        Path clip = folder.resolve("clip.mp4");
        easel("record", counter, "-o", clip, "--seconds", "0.1", "--size", "32x32");
        byte[] first = Files.readAllBytes(clip);

        try (ChildProcess recording =
                Commands.startEasel(Map.of(), "record", counter, "-o", clip, "--seconds", "3600", "--size", "64x64")) {
            recording.awaitLine("under way");
            ProcessHandle encoder = ProcessHandle.current()
                    .descendants()
                    .filter(process -> process.info().command().orElse("").endsWith("ffmpeg"))
                    .findFirst()
                    .orElseThrow();
            Path work = Path.of("/proc/" + encoder.pid() + "/cwd").toRealPath();
            encoder.parent().orElseThrow().destroy();

            assertThat(recording.finish().status()).isNotZero();
            assertThat(encoder.isAlive()).isFalse();
            assertThat(work).doesNotExist();
        }
        assertThat(clip).hasBinaryContent(first);
        assertThat(folder.toFile().list()).containsExactly("clip.mp4");
    }

    @Test
    void refusesAtOnceWhatItCannotWrite() throws IOException {
        Path clip = folder.resolve("clip.mp4");
        Path file = Files.writeString(folder.resolve("notes"), "");

        assertThat(easel("record", counter, "-o", folder.resolve("a.webm")).err())
                .contains(".mp4 or .gif");
        assertThat(easel("record", counter, "-o", file.resolve("a.gif")).err()).contains("cannot be written");
        assertThat(easel("record", counter, "-o", clip, "--size", "8x8").err()).contains("from 16x16");
        for (String seconds : List.of("0", "NaN", "3601")) {
            assertThat(easel("record", counter, "-o", clip, "--seconds", seconds)
                            .status())
                    .isEqualTo(2);
        }
        assertThat(folder.toFile().list()).containsExactly("notes");
    }
}
