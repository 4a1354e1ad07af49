package easel.conformance.reload;

import static easel.testing.Sketch.BLUE;
import static easel.testing.Sketch.CYAN;
import static easel.testing.Sketch.GREEN;
import static easel.testing.Sketch.JAVA;
import static easel.testing.Sketch.MAGENTA;
import static easel.testing.Sketch.RED;
import static easel.testing.Sketch.SHADER;
import static easel.testing.Sketch.STATE;
import static easel.testing.Sketch.TEXTURE;
import static easel.testing.Sketch.YELLOW;
import static org.assertj.core.api.Assertions.assertThat;

import easel.testing.Sketch;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import org.apache.commons.io.file.PathUtils;

/** One student's edits to a running {@link Sketch}, and what must be seen after each, in a window and a page alike. */
abstract class EditingSession {
    /** The color of a stripe as it is on the screen. */
    abstract int colorOf(int stripe) throws Exception;

    /** The fault that is shown over the picture, or an empty text. */
    abstract String fault() throws Exception;

    /** How many times the scene has been constructed. */
    abstract long constructions() throws Exception;

    final void editEverything(Sketch sketch) throws Exception {
        for (int stripe = SHADER; stripe <= STATE; stripe++) {
            awaitStripe(stripe, RED);
        }
        swapInPlace(sketch);
        breakAndFixAShader(sketch);
        editJava(sketch);
        throwInTheConstructor(sketch);
        throwInAFrame(sketch);
        addABrokenShader(sketch);
        breakAShaderAndJavaAtOnce(sketch);
        replaceTheFolder(sketch);
        loopForEver(sketch);
    }

    private void breakAShaderAndJavaAtOnce(Sketch sketch) throws Exception {
        sketch.edit("stripes.frag", "float x =", "flot x =");
        sketch.edit("Demo.java", "/* setup */", "/* setup */ typo();");
        await(this::fault, fault -> fault.contains("stripes.frag:12: error") && fault.contains("Demo.java:5: error"));
        sketch.edit("stripes.frag", "flot x =", "float x =");
        sketch.edit("Demo.java", " typo();", "");
        await(this::fault, String::isEmpty);
    }

    private void replaceTheFolder(Sketch sketch) throws Exception {
        Path stash = sketch.folder().resolveSibling("stash");
        PathUtils.copyDirectory(sketch.folder(), stash);
        PathUtils.deleteDirectory(sketch.folder());
        awaitFault("is gone");
        PathUtils.copyDirectory(stash, sketch.folder());
        await(this::fault, String::isEmpty);
        sketch.savePicture(BLUE, 2);
        awaitStripe(TEXTURE, BLUE);
    }

    private void loopForEver(Sketch sketch) throws Exception {
        sketch.edit("Demo.java", "first = false;", "while (frame != null) first = false;");
        await(this::fault, fault -> fault.contains("This loop") && fault.contains("at Demo.draw(Demo.java:15)"));
        sketch.save(
                "Demo.java",
                sketch.edited("Demo.java", "while (frame != null) ", "").replace("0, 1, 0);", "0, 0, 1);"));
        awaitStripe(JAVA, BLUE);
        assertThat(colorOf(STATE)).as("the state from before the loop").isEqualTo(GREEN);
    }

    private void swapInPlace(Sketch sketch) throws Exception {
        long before = constructions();
        sketch.edit("stripes.frag", "vec3(0, 0, 0)", "vec3(0, 1, 0)");
        awaitStripe(SHADER, YELLOW);
        sketch.saveByRename("stripes.frag", sketch.edited("stripes.frag", "vec3(0, 1, 0)", "vec3(0, 0, 0)"));
        awaitStripe(SHADER, RED);
        sketch.save("ink.glsl", Sketch.ink(GREEN));
        sketch.save("ink.glsl", Sketch.ink(BLUE));
        awaitStripe(SHADER, BLUE);
        sketch.savePicture(CYAN, 16);
        awaitStripe(TEXTURE, CYAN);
        assertThat(colorOf(JAVA)).as("a uniform that was set once").isEqualTo(RED);
        assertThat(constructions()).isEqualTo(before);
        assertThat(fault()).isEmpty();
    }

    private void breakAndFixAShader(Sketch sketch) throws Exception {
        sketch.edit("stripes.frag", "INK +", "INKK +");
        awaitFault("stripes.frag:11: error");
        assertThat(colorOf(SHADER)).isEqualTo(BLUE);
        sketch.edit("stripes.frag", "INKK +", "INK.bgr +");
        awaitStripe(SHADER, RED);
        await(this::fault, String::isEmpty);

        sketch.save("picture.png", "not a picture");
        awaitFault("picture.png");
        assertThat(colorOf(TEXTURE)).isEqualTo(CYAN);
        sketch.savePicture(YELLOW, 2);
        awaitStripe(TEXTURE, YELLOW);

        // A new uniform needs a restart.
        sketch.edit("stripes.frag", "uniform bool carried;", "uniform bool carried; uniform float spare;");
        awaitStripe(STATE, GREEN);
        await(this::fault, String::isEmpty);
    }

    private void editJava(Sketch sketch) throws Exception {
        sketch.edit("Demo.java", "\"fromJava\", 1, 0, 0);", "\"fromJava\", 0, 1, 0)");
        awaitFault("Demo.java:9: error");
        assertThat(colorOf(JAVA)).isEqualTo(RED);
        sketch.saveByRename("Demo.java", sketch.edited("Demo.java", "0, 1, 0)", "0, 1, 0);"));
        awaitStripe(JAVA, GREEN);
        assertThat(colorOf(STATE)).as("the clock and a tweak").isEqualTo(GREEN);
        assertThat(colorOf(TEXTURE)).isEqualTo(YELLOW);
        await(this::fault, String::isEmpty);
    }

    private void throwInTheConstructor(Sketch sketch) throws Exception {
        sketch.edit(
                "Demo.java",
                "/* setup */",
                "gpu.gl().colorMask(false, false, false, false); Integer.parseInt(\"one\");");
        awaitFault("Demo.<init>(Demo.java:5)");
        awaitStripe(JAVA, GREEN);
    }

    private void throwInAFrame(Sketch sketch) throws Exception {
        sketch.edit(
                "Demo.java",
                "gpu.gl().colorMask(false, false, false, false); Integer.parseInt(\"one\");",
                "/* setup */");
        sketch.edit("Demo.java", "/* draw */", "throw new IllegalStateException(\"<b>oops</b>\");");
        awaitFault("IllegalStateException: <b>oops</b>\n  at Demo.draw(Demo.java:20)");
    }

    /** The save that loads the shader is also the one that resumes the scene. */
    private void addABrokenShader(Sketch sketch) throws Exception {
        String glow = """
                #version 300 es
                // vertex: fullscreen.vert
                precision highp float;
                uniform float level
                out vec4 color;
                void main() { if (gl_FragCoord.x > 100.0) discard; color = vec4(0, level, level, 1); }""";
        sketch.save("glow.frag", glow);
        sketch.edit("Demo.java", "throw new IllegalStateException(\"<b>oops</b>\");", """
                if (extra == null) extra = Pipeline.load(frame.gpu(), "fullscreen.vert", "glow.frag", RenderState.FLAT);
                extra.setFloat("level", 1);
                frame.gpu().gl().viewport(0, 0, 100, frame.height());
                extra.drawVertices(Primitive.TRIANGLES, 3);""");
        awaitStripe(SHADER, MAGENTA);
        awaitFault("glow.frag:");
        assertThat(colorOf(STATE)).as("the state from before the exception").isEqualTo(GREEN);
        sketch.edit("glow.frag", "float level", "float level;");
        awaitStripe(SHADER, CYAN);
        await(this::fault, String::isEmpty);
    }

    final void awaitStripe(int stripe, int color) throws Exception {
        await(() -> "%06X".formatted(colorOf(stripe)), "%06X".formatted(color)::equals);
    }

    final void awaitFault(String part) throws Exception {
        await(this::fault, fault -> fault.contains(part));
    }

    final <T> void await(Callable<T> look, Predicate<T> expected) throws Exception {
        long deadline = System.nanoTime() + 90_000_000_000L;
        for (T seen = look.call(); !expected.test(seen); seen = look.call()) {
            if (System.nanoTime() > deadline) {
                throw new AssertionError("It stayed at \"" + seen + "\", with the fault \"" + fault() + "\". " + this);
            }
            Thread.sleep(100);
        }
    }
}
