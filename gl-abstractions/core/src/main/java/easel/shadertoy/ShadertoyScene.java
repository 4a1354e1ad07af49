package easel.shadertoy;

import easel.ColorSpace;
import easel.Frame;
import easel.Gpu;
import easel.Pipeline;
import easel.Primitive;
import easel.RenderState;
import easel.Sampling;
import easel.Scene;
import easel.Texture;
import easel.Wrap;
import org.jspecify.annotations.Nullable;

/**
 * The scene behind {@code easel run sea.frag}. It draws one triangle over the whole screen, and sets the uniforms that
 * Shadertoy has. The build tells it which shader to show, in the asset {@link #SETUP}.
 */
public final class ShadertoyScene implements Scene {
    /**
     * The name of a text whose first line is the fragment shader's name. Each further line is a channel, such as
     * {@code 0 nearest clamp :noise.png}. Every line ends in a line feed.
     */
    public static final String SETUP = "shadertoy.setup";

    /** The vertex shader that all such fragment shaders pair with. */
    public static final String VERTEX = "shadertoy.vert";

    private static final String[] RESOLUTIONS = {
        "iChannelResolution[0]", "iChannelResolution[1]", "iChannelResolution[2]", "iChannelResolution[3]"
    };
    private static final int CHANNELS = RESOLUTIONS.length;
    private static final int SECONDS_IN_A_DAY = 24 * 60 * 60;

    /** {@code iDate} starts at ten past ten on 1 January 2000, so that every run gives the same pictures. */
    private static final int START_SECONDS = (10 * 60 + 10) * 60;

    private final Pipeline pipeline;
    private final @Nullable Texture[] channels = new Texture[CHANNELS];
    private final ShadertoyMouse mouse = new ShadertoyMouse();
    private int frames;
    private float frameRate = 60;

    /** Loads the shader and its images. */
    public ShadertoyScene(Gpu gpu) {
        String setup = gpu.assets().text(SETUP);
        int end = setup.indexOf('\n');
        String shader = setup.substring(0, end);
        // The label starts the names of its tweaks.
        pipeline = Pipeline.load(gpu, VERTEX, shader, RenderState.FLAT)
                .label(shader.substring(0, shader.lastIndexOf('.')));
        pipeline.setFloat("iSampleRate", 44100);
        for (int channel = 0; channel < CHANNELS; channel++) {
            pipeline.setFloat("iChannelTime[" + channel + "]", 0);
            pipeline.setVec3(RESOLUTIONS[channel], 0, 0, 0);
        }
        for (int start = end + 1; start < setup.length(); start = end + 1) {
            end = setup.indexOf('\n', start);
            int colon = setup.indexOf(':', start);
            int channel = setup.charAt(start) - '0';
            Texture image = load(gpu, setup.substring(colon + 1, end), setup.substring(start, colon));
            pipeline.setTexture("iChannel" + channel, image);
            channels[channel] = image;
        }
    }

    @Override
    public void draw(Frame frame) {
        // While the clock is paused, the count of frames stands still too.
        if (frame.deltaTime() > 0) {
            frameRate = 1 / frame.deltaTime();
            frames++;
        }
        double seconds = START_SECONDS + (double) frame.time();
        int days = (int) (seconds / SECONDS_IN_A_DAY);
        pipeline.setVec3("iResolution", frame.width(), frame.height(), 1);
        pipeline.setFloat("iTime", frame.time());
        pipeline.setFloat("iTimeDelta", frame.deltaTime());
        pipeline.setFloat("iFrameRate", frameRate);
        pipeline.setInt("iFrame", Math.max(0, frames - 1));
        pipeline.setVec4("iMouse", mouse.read(frame.input(), frame.height()));
        pipeline.setVec4("iDate", 2000, 0, 1 + days, (float) (seconds % SECONDS_IN_A_DAY));
        // A save can give an image another size.
        for (int channel = 0; channel < CHANNELS; channel++) {
            Texture image = channels[channel];
            if (image != null) {
                pipeline.setVec3(RESOLUTIONS[channel], image.width(), image.height(), 1);
            }
        }
        pipeline.drawVertices(Primitive.TRIANGLES, 3);
    }

    /** As on Shadertoy, the shader reads the file's own values, which are not converted from sRGB. */
    private static Texture load(Gpu gpu, String file, String options) {
        Texture texture = options.contains("cube")
                ? Texture.loadPanorama(gpu, file, ColorSpace.LINEAR)
                : options.contains("noflip")
                        ? Texture.of(gpu, file, gpu.assets().image(file).flipped(), ColorSpace.LINEAR)
                        : Texture.load(gpu, file, ColorSpace.LINEAR);
        Sampling sampling = options.contains("nearest")
                ? Sampling.NEAREST
                : options.contains("linear") ? Sampling.LINEAR : texture.sampling();
        return texture.sampling(sampling.withWrap(options.contains("clamp") ? Wrap.CLAMP : Wrap.REPEAT));
    }
}
