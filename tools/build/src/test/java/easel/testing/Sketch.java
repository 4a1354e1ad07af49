package easel.testing;

import easel.assets.Image;
import easel.desktop.Images;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/**
 * A scene's folder that a test edits. The scene draws four stripes, each 100 pixels wide, whose colors come from its
 * shader, its texture, its Java, and the state that it was given.
 */
public record Sketch(Path folder) {
    public static final int SHADER = 0;
    public static final int TEXTURE = 1;
    public static final int JAVA = 2;
    public static final int STATE = 3;

    public static final int BLACK = 0x000000;
    public static final int RED = 0xFF0000;
    public static final int GREEN = 0x00FF00;
    public static final int BLUE = 0x0000FF;
    public static final int YELLOW = 0xFFFF00;
    public static final int CYAN = 0x00FFFF;
    public static final int MAGENTA = 0xFF00FF;

    /** Most uniforms are set only once, so a swap that lost them would show. */
    private static final String SCENE = """
            final Pipeline stripes; Pipeline extra; boolean carried;
            @Tweak(min = 0, max = 1e6f) float lastTime;
            public Demo(Gpu gpu) {
                /* setup */
                stripes = Pipeline.load(gpu, "fullscreen.vert", "stripes.frag", RenderState.FLAT);
                stripes.setTexture("picture", Texture.load(gpu, "picture.png", ColorSpace.LINEAR));
                stripes.setFloat("strength", 1);
                stripes.setVec3("fromJava", 1, 0, 0);
                System.out.println("constructed");
            }
            boolean first = true;
            public void draw(Frame frame) {
                if (first) carried = lastTime > 0 && frame.time() >= lastTime - 0.001;
                first = false;
                lastTime = frame.time();
                stripes.setBool("carried", carried);
                frame.backbuffer().begin(Clear.color(0, 0, 0));
                stripes.drawVertices(Primitive.TRIANGLES, 3);
                /* draw */
            }""";

    private static final String STRIPES = """
            #version 300 es
            // vertex: fullscreen.vert
            precision highp float;
            #include "ink.glsl"
            uniform sampler2D picture;
            uniform float strength;
            uniform vec3 fromJava;
            uniform bool carried;
            out vec4 color;
            void main() {
                vec3 own = strength * (INK + vec3(0, 0, 0));
                float x = gl_FragCoord.x / 100.0;
                vec3 texel = texture(picture, vec2(0.5)).rgb;
                color = vec4(x < 1.0 ? own : x < 2.0 ? texel : x < 3.0 ? fromJava : vec3(!carried, carried, 0), 1);
            }
            """;

    /** Writes the first version, in which every stripe is red. */
    public static Sketch in(Path folder) throws IOException {
        Sketch sketch = new Sketch(Scenes.scene(folder, SCENE));
        sketch.save("stripes.frag", STRIPES);
        sketch.save("ink.glsl", ink(RED));
        sketch.savePicture(RED, 4);
        return sketch;
    }

    public static String ink(int color) {
        return "const vec3 INK = vec3(%d, %d, %d);\n".formatted(color >> 16 & 1, color >> 8 & 1, color & 1);
    }

    public void save(String name, String text) throws IOException {
        Files.writeString(folder.resolve(name), text);
    }

    /** Saves as vim and IntelliJ do: the old file is moved away, and a new one takes its name. */
    public void saveByRename(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Path temporary = Files.writeString(folder.resolve(name + "___jb_tmp___"), text);
        Path backup = Files.move(file, folder.resolve(name + "~"));
        Files.move(temporary, file, StandardCopyOption.ATOMIC_MOVE);
        Files.delete(backup);
    }

    public void edit(String name, String old, String replacement) throws IOException {
        save(name, edited(name, old, replacement));
    }

    public String edited(String name, String old, String replacement) throws IOException {
        String text = Files.readString(folder.resolve(name));
        if (!text.contains(old)) {
            throw new AssertionError(name + " has no " + old);
        }
        return text.replace(old, replacement);
    }

    public void savePicture(int color, int side) throws IOException {
        byte[] rgba = new byte[4 * side * side];
        for (int at = 0; at < rgba.length; at++) {
            rgba[at] = (byte) ((color << 8 | 255) >> 8 * (3 - at % 4));
        }
        Images.write(new Image(side, side, rgba), folder.resolve("picture.png"));
    }
}
