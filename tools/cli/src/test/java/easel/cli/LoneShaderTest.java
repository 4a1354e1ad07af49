package easel.cli;

import static easel.testing.Colors.color;
import static easel.testing.Commands.easel;
import static org.assertj.core.api.Assertions.assertThat;

import easel.assets.Image;
import easel.desktop.Images;
import easel.testing.ChildProcess;
import easel.testing.ChildProcess.Result;
import easel.testing.Commands;
import easel.testing.VirtualDesktop;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Files that are written for Shadertoy, and run with no Java. */
class LoneShaderTest {
    private static final String MAIN = "void mainImage(out vec4 O, vec2 U) ";

    @TempDir
    Path folder;

    @TempDir
    Path output;

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }

    /** Red over blue. */
    private void writeFlag(String name) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Images.write(new Image(1, 2, new byte[] {-1, 0, 0, -1, 0, 0, -128, -1}), folder.resolve(name));
    }

    private Image shot(Path shader, Object... options) throws IOException {
        List<Object> words = new ArrayList<>(List.of("shot", shader, "-o", output.resolve("shot.png")));
        words.addAll(List.of(options));
        Result result = easel(words.toArray());
        assertThat(result.status()).as(result.err()).isZero();
        return Images.read(output.resolve("shot.png"));
    }

    private static List<Path> filesIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(Files::isRegularFile).sorted().toList();
        }
    }

    @ParameterizedTest
    @CsvSource({"desktop", "browser"})
    void getsItsInputsAndImages(String backend) throws IOException {
        writeFlag("my images/Drapeau é.png");
        write("lib/Near.glsl", "#include \"more.glsl\"\nbool near(float a, float b) { return abs(a - b) < SLACK; }");
        write("lib/more.glsl", "#define SLACK 0.01");
        Path shader = write("la mer d'été.FRAG", "\uFEFF" + """
                // iChannel0: my images\\drapeau é.png nearest
                // iChannel1: "my images/Drapeau é.png" nearest, noflip, clamp
                // iChannel2: some noise, if you have any
                // iChannel3: sky-day.hdr cube
                #include "lib/near.glsl"
                #define color vec4
                uniform float level; // @Tweak(default = 0.5)
                color neverCalled() { return texture(iChannel2, vec2(0)); }
                void mainImage( out color fragColor, in vec2 fragCoord ) {
                    bool right[9] = bool[](
                        iResolution == vec3(9, 2, 1),
                        iFrame == 119 && near(iTime, 2.) && near(60. * iTimeDelta, 1.) && near(iFrameRate, 60.),
                        iDate.xyz == vec3(2000, 0, 1) && near(iDate.w, 36602.),
                        iMouse == vec4(0) && level == .5,
                        iChannelResolution[0] == vec3(1, 2, 1) && iChannelResolution[2] == vec3(0),
                        texture(iChannel0, vec2(0, .9)).r == 1. && near(texture(iChannel0, vec2(0, 1.1)).b, .5),
                        texture(iChannel1, vec2(0, -.1)).r == 1.,
                        texture(iChannel3, vec3(0, 1, 0)).b > 0.,
                        fract(fragCoord) == vec2(.5));
                    fragColor = color(0, right[int(fragCoord.x)], fragCoord.y > 1., 0);
                }
                """.replace("\n", "\r\n"));

        Image picture = shot(shader, "--size", "9x2", "--frames", 120, "--backend", backend);

        for (int x = 0; x < 9; x++) {
            assertThat(List.of(color(picture, x, 0), color(picture, x, 1)))
                    .as("check %d", x)
                    .containsExactly(0x00FFFF, 0x00FF00);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "1, 0, 0, 0, 0",
        "2, 12, 20, 10, 20",
        "3, 30, 40, 10, -20",
        "4, 31, 40, -10, -20",
        "5, 31, 40, -10, -20",
        "6, 5, 44, 5, 44",
        "7, 5, 44, -5, -44",
        "8, 7, 42, 7, 42",
        "9, 7, 42, -7, -42"
    })
    void iMouseHasShadertoysSigns(int frame, int x, int y, int z, int w) throws IOException {
        Path input = write("input.txt", """
                easel-input 1
                0 size 50 50
                1 pointer 10.5 30 0 0
                2 button-down LEFT
                2 pointer 12.5 30 2 0
                3 pointer 30 10 17.5 -20
                4 pointer 31 10 1 0
                4 button-up LEFT
                4 pointer 40 9 9 -1
                5 pointer 5 6 -35 -3
                6 button-down LEFT
                6 button-up LEFT
                8 touch 1 7 8
                9 touch-end 1
                9 end""");
        Path shader = write("mouse.frag", MAIN + "{ O = (100. + (U.x < 1. ? iMouse : iMouse.wwww)) / 255.; }");

        Image picture = shot(shader, "--replay", input, "--frames", frame);

        assertThat(Stream.of(
                                picture.channel(0, 0, 0),
                                picture.channel(0, 0, 1),
                                picture.channel(0, 0, 2),
                                picture.channel(1, 0, 0))
                        .map(value -> value - 100))
                .containsExactly(x, y, z, w);
    }

    @Test
    void takesTheMacrosAndShortFormsThatAuthorsUse() throws IOException {
        Path shader = write("golf.frag", """
                #ifdef GL_ES
                precision mediump float;
                #endif
                #define mainImage once(out vec4, vec2); \\
                    void mainImage(out vec4 O, vec2 U) { vec4 o; once(o, U); O = 2. * o; } void once
                #define main shadertoyColor
                void mainImage(out vec4 O,vec2 u){for(float i;i++<4.;)O.r+=.025*float(HW_PERFORMANCE);O.a=-1.;}""");

        assertThat(color(shot(shader), 0, 0)).isEqualTo(0x330000);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            //~MAIN{~ float x = 1;~}                             | bad.frag:3: error:
            MAIN{~ O = vec4(1);                                  | bad.frag:2: error:
            ~void mainImage(out vec3 O, vec2 U) {}               | bad.frag:2: error: the shader needs a function
            ~void mainImage(vec4 O, vec2 U) {}                   | bad.frag:2: error: the shader needs a function
            MAIN{}~void main() {}                                | bad.frag:2: error: Easel adds main
            ~uniform float iTime;~MAIN{}                         | bad.frag:2: error:
            ~uniform float mine;~MAIN{ O = vec4(mine); }         | bad.frag:2: error: nothing sets the uniform 'mine'
            MAIN{~ O = texture(iChannel1, U); }                  | bad.frag:2: error: the shader reads iChannel1
            ~// iChannel0: Buffer A~MAIN{~O = texture(iChannel0, U);} | Buffers (Buffer A to D
            // iChannel0: song.mp3~MAIN{O = texture(iChannel0, U);}   | sound, video
            ~vec2 mainSound(int s, float t) { return vec2(t); }  | bad.frag:2: error: sound (mainSound) is not supported
            ~// iChannel0: crat.png~MAIN{}                       | Did you mean "crate.png"?
            // iChannel0: ../crate.png~MAIN{}                    | bad.frag:1: error: there is no image
            // iChannel4: crate.png~MAIN{}                       | there is no iChannel4
            // iChannel0: crate.png smooth~MAIN{}                | no option 'smooth'
            //~#version 300 es~MAIN{}                            | no #version line and no main
            """)
    void namesAFaultAtTheAuthorsOwnLine(String source, String message) throws IOException {
        Path shader = write("bad.frag", source.replace("~", "\n").replace("MAIN", MAIN));

        Result result = easel("shot", shader, "-o", output.resolve("shot.png"));

        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err()).contains(message);
    }

    @Test
    void aPageHasOnlyTheShaderAndWhatItNames() throws IOException {
        writeFlag("flag.png");
        writeFlag("PRIVATE.png");
        write("Broken.java", "PRIVATE {");
        write("other.frag", "// PRIVATE\n" + MAIN + "{ broken }");
        write("shadertoy.vert", "PRIVATE");
        write("tweaks.txt", "other.PRIVATE = 1\nsea.green = 1\n");
        Path shader = write(
                "sea.frag",
                "// iChannel0: flag.png nearest\nuniform float green; // @Tweak\n" + MAIN
                        + "{ O = texture(iChannel0, vec2(.9)); O.g = green; }");
        List<Path> before = filesIn(folder);

        assertThat(color(shot(shader), 0, 0)).isEqualTo(0xFFFF00);
        assertThat(filesIn(folder)).isEqualTo(before);
        Result result = easel("web", shader, "-o", folder.resolve("site"));

        assertThat(result.out())
                .as(result.err())
                .contains("flag.png", "sea.frag")
                .doesNotContain("PRIVATE");
        assertThat(filesIn(folder.resolve("site")))
                .isNotEmpty()
                .allSatisfy(file -> assertThat(file + Files.readString(file, StandardCharsets.ISO_8859_1))
                        .doesNotContain("PRIVATE", folder.resolve("sea").toString()));
    }

    @Test
    void aWindowFollowsTheShaderItsIncludesAndItsImages() throws Exception {
        writeFlag("images/flag.png");
        write("lib/ink.glsl", "#define INK vec4(0, 1, 0, 0)");
        Path shader = write("sea.frag", "#include \"lib/ink.glsl\"\n" + MAIN + "{ O = INK; }");
        try (VirtualDesktop desktop = new VirtualDesktop(output);
                ChildProcess run = Commands.startEasel(desktop.environment(), "run", shader, "--size", "400x300")) {
            desktop.awaitColor(390, 200, 0x00FF00);
            write("lib/ink.glsl", "#define INK vec4(0, 1, 1, 0)");
            desktop.awaitColor(390, 200, 0x00FFFF);

            write("sea.frag", "void mainImag() {}");
            desktop.awaitScreen(screen -> run.err().contains("cannot run by itself"));
            write(
                    "sea.frag",
                    "// iChannel0: images/flag.png nearest\n" + MAIN + "{ O = texture(iChannel0, vec2(.9)); }");
            desktop.awaitColor(390, 200, 0xFF0000);

            write(
                    "sea.frag",
                    "// iChannel0: images/flag.png nearest\n" + MAIN + "{ O = iChannelResolution[0].xyzz / 5.; }");
            desktop.awaitColor(390, 200, 0x336633);
            Images.write(new Image(3, 1, new byte[12]), folder.resolve("images/flag.png"));
            desktop.awaitColor(390, 200, 0x993333);
        }
    }
}
