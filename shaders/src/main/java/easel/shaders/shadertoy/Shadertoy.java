package easel.shaders.shadertoy;

import easel.shaders.language.Stage;
import easel.shaders.language.Symbol;
import easel.shaders.preprocessor.Includes;
import easel.shaders.preprocessor.Preprocessed;
import easel.shaders.preprocessor.Preprocessor;
import easel.shaders.preprocessor.Token;
import easel.shaders.source.Diagnostics;
import easel.shaders.source.Fatal;
import easel.shaders.source.Location;
import easel.shaders.source.ShaderNames;
import easel.shaders.source.SourceFile;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Makes a whole fragment shader of a file that has a {@code mainImage}, and refuses what Easel cannot give it. */
public final class Shadertoy {
    /** The function that such a file must have. */
    public static final String SIGNATURE = "void mainImage(out vec4 fragColor, in vec2 fragCoord)";

    private static final String PROLOGUE_NAME = "Shadertoy's inputs";

    /** As on that site, {@code main} comes first, so that none of the file's macros can change it. */
    private static final String PROLOGUE = """
            precision highp float;
            precision highp int;
            precision highp sampler2D;
            precision highp samplerCube;
            precision highp sampler3D;
            #define HW_PERFORMANCE 1
            uniform vec3 iResolution;
            uniform float iTime;
            uniform float iTimeDelta;
            uniform float iFrameRate;
            uniform int iFrame;
            uniform vec4 iMouse;
            uniform vec4 iDate;
            uniform vec3 iChannelResolution[4];
            uniform float iChannelTime[4];
            uniform float iSampleRate;
            %s
            out vec4 shadertoyColor;
            void mainImage(out vec4 fragColor, in vec2 fragCoord);
            void main() {
                vec4 color = vec4(0.0);
                mainImage(color, gl_FragCoord.xy);
                shadertoyColor = vec4(color.rgb, 1.0);
            }
            """;

    private static final String UNSUPPORTED =
            "Buffers (Buffer A to D, Cube A), the keyboard, sound, video, the webcam and volumes are not supported";

    private static final Pattern COMMENT = Pattern.compile("//.*|/\\*(?s:.*?)(\\*/|\\z)");
    private static final Pattern ENTRY = Pattern.compile("\\bmain(Image|Sound|Cubemap|VR)\\b");
    private static final Pattern VERSION = Pattern.compile("#[ \t]*+version\\b");
    private static final Pattern DEFINITION =
            Pattern.compile("\\bmainImage \\( [^,()]*\\bout [^,()]*vec4[^,()]*, [^,()]*vec2[^,()]*\\) \\{");

    private Shadertoy() {}

    /** Whether a file is written for Shadertoy. One with a {@code #version} line is an ordinary shader. */
    public static boolean isWrittenFor(SourceFile file) {
        if (!ShaderNames.isFragment(file.name()) || !ENTRY.matcher(file.text()).find()) {
            return false;
        }
        String code = COMMENT.matcher(file.text()).replaceAll(" ");
        return ENTRY.matcher(code).find() && !VERSION.matcher(code).find();
    }

    /** Whether a uniform is one of those that Easel declares and sets. */
    public static boolean isInput(String name) {
        return name.matches("iChannel[0-3]")
                || PROLOGUE.contains(" " + name + ";")
                || PROLOGUE.contains(" " + name + "[");
    }

    /** Puts the inputs and {@code main} before the file's code, which keeps its own line numbers. */
    public static Preprocessed assemble(SourceFile file, Includes includes, Diagnostics diagnostics) {
        List<Channel> channels = Channel.in(file, diagnostics);
        String samplers = IntStream.range(0, Channel.COUNT)
                .mapToObj(number -> "uniform " + (isCube(number, channels) ? "samplerCube" : "sampler2D") + " iChannel"
                        + number + ";")
                .collect(Collectors.joining("\n"));
        SourceFile prologue = new SourceFile(PROLOGUE_NAME, PROLOGUE.formatted(samplers));
        Preprocessed source = Preprocessor.afterPrologue(prologue, file, includes, diagnostics);
        checkEntries(file, source, diagnostics);
        return source;
    }

    /** Refuses a shader that reads a channel with no image, where Shadertoy would give black with no word. */
    public static void checkChannels(SourceFile file, Preprocessed source, Stage stage, Diagnostics diagnostics) {
        List<String> given =
                Channel.in(file, diagnostics).stream().map(Channel::name).toList();
        for (int number = 0; number < Channel.COUNT; number++) {
            String name = "iChannel" + number;
            if (!given.contains(name)
                    && stage.uniforms().stream()
                            .filter(Symbol::isReachable)
                            .anyMatch(uniform -> uniform.name().equals(name))) {
                Location at = Channel.notesOn(number, file).stream()
                        .findFirst()
                        .or(() -> first(name, source))
                        .orElseThrow();
                diagnostics.error(
                        at,
                        "the shader reads " + name + ", which has no image. Name one on a line of its own, as in '// "
                                + name + ": picture.png'. " + UNSUPPORTED);
            }
        }
    }

    private static boolean isCube(int number, List<Channel> channels) {
        return channels.stream()
                .anyMatch(channel ->
                        channel.number() == number && channel.options().contains("cube"));
    }

    private static void checkEntries(SourceFile file, Preprocessed source, Diagnostics diagnostics) {
        String code = source.tokens().stream().map(Token::text).collect(Collectors.joining(" "));
        if (code.indexOf(" void main (") != code.lastIndexOf(" void main (")) {
            throw new Fatal(
                    first("main", source).orElseThrow(),
                    "Easel adds main to a shader that has a mainImage and no #version line. Remove this one");
        }
        Optional<Location> sound = first("mainSound", source);
        Optional<Location> cube = first("mainCubemap", source);
        if (DEFINITION.matcher(code).find()) {
            sound.ifPresent(at -> diagnostics.warning(at, "sound is not supported, so mainSound is never called"));
        } else if (sound.isPresent() || cube.isPresent()) {
            throw new Fatal(
                    sound.or(() -> cube).orElseThrow(),
                    (sound.isPresent() ? "sound (mainSound)" : "the Cube A buffer (mainCubemap)")
                            + " is not supported. Easel runs only the Image tab, which has " + SIGNATURE);
        } else {
            throw new Fatal(
                    first("mainImage", source).orElse(new Location(file, 0)),
                    "the shader needs a function that starts with '" + SIGNATURE + " {'");
        }
    }

    /** Where the author's own code first has a word. */
    private static Optional<Location> first(String word, Preprocessed source) {
        return source.tokens().stream()
                .filter(token -> token.is(word) && !token.at().file().name().equals(PROLOGUE_NAME))
                .map(Token::at)
                .findFirst();
    }
}
