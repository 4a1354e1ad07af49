package easel.cli;

import easel.build.BuildException;
import easel.build.browser.HeadlessBrowser;
import easel.build.browser.InstalledBrowser;
import easel.desktop.ContextKind;
import easel.desktop.GlContext;
import easel.desktop.PlatformException;
import easel.desktop.Window;
import easel.gl.Capabilities;
import easel.gl.Gl;
import java.io.IOException;
import java.util.concurrent.Callable;
import javax.tools.ToolProvider;
import org.lwjgl.system.Platform;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** {@code easel doctor}. Its exit status is 1 only if no scene could run at all. */
@Command(
        name = "doctor",
        description = "Shows the JDK, GPU, driver and browser in use, and how to get what is missing.")
final class DoctorCommand implements Callable<Integer> {
    private static final int TITLE_WIDTH = 12;

    @Spec
    CommandSpec command;

    @Override
    public Integer call() throws IOException, InterruptedException {
        row("System", System.getProperty("os.name") + " " + System.getProperty("os.arch"));
        boolean compiles = ToolProvider.getSystemJavaCompiler() != null;
        row(
                "JDK",
                Runtime.version() + " in " + System.getProperty("java.home")
                        + (compiles ? "" : "\nMissing: its compiler.\nTry: install a whole JDK, 17 or newer."));
        boolean inWindow = checkWindow();
        boolean headless = checkHeadless(!inWindow);
        checkBrowser();
        return compiles && (inWindow || headless) ? Easel.FINE : Easel.FAULT;
    }

    private boolean checkWindow() {
        try (Window window = Window.open(64, 64)) {
            row("Window", about(window.context()));
            describe(window.context().gl());
            return true;
        } catch (PlatformException.NoDisplay e) {
            row("Window", "Missing. " + e.getMessage() + "\n\"easel run\" renders a PNG instead.");
        } catch (PlatformException e) {
            row("Window", "Missing. " + e.getMessage());
        }
        return false;
    }

    private boolean checkHeadless(boolean inFull) {
        try (GlContext context = GlContext.headless()) {
            row("Headless", about(context));
            if (inFull) {
                describe(context.gl());
            }
            return true;
        } catch (PlatformException e) {
            row("Headless", "Missing. " + e.getMessage());
            return false;
        }
    }

    private static String about(GlContext context) {
        Capabilities gpu = context.gl().capabilities();
        return (context.kind() == ContextKind.ES ? "" : "OpenGL ") + gpu.version() + " on " + gpu.renderer();
    }

    private void describe(Gl gl) {
        Capabilities gpu = gl.capabilities();
        row("GPU", gpu.renderer() + "\n" + gpuAdvice(gpu.renderer()));
        row("Limits", """
                textures %d pixels a side (2048), 3D %d (256), array layers %d (256)
                color attachments %d (4), samples %d (4), texture units %d (16), attributes %d (16)
                uniform vectors: vertex %d (256), fragment %d (224); uniform blocks %d bytes (16384)
                In parentheses: what every browser promises.""".formatted(
                        gl.getInteger(Gl.MAX_TEXTURE_SIZE),
                        gl.getInteger(Gl.MAX_3D_TEXTURE_SIZE),
                        gl.getInteger(Gl.MAX_ARRAY_TEXTURE_LAYERS),
                        gl.getInteger(Gl.MAX_COLOR_ATTACHMENTS),
                        gl.getInteger(Gl.MAX_SAMPLES),
                        gl.getInteger(Gl.MAX_TEXTURE_IMAGE_UNITS),
                        gl.getInteger(Gl.MAX_VERTEX_ATTRIBS),
                        gl.getInteger(Gl.MAX_VERTEX_UNIFORM_VECTORS),
                        gl.getInteger(Gl.MAX_FRAGMENT_UNIFORM_VECTORS),
                        gl.getInteger(Gl.MAX_UNIFORM_BLOCK_SIZE)));
        row(
                "Optional",
                "float targets " + yesOrNo(gpu.floatTargets()) + ", timers " + yesOrNo(gpu.timerQueries())
                        + ", anisotropy " + Math.round(gpu.maxAnisotropy()));
    }

    private static String gpuAdvice(String renderer) {
        if (renderer.matches("(?i).*(llvmpipe|softpipe|swiftshader|software|basic render).*")) {
            return "This draws on the CPU: right, but slow. If there is a GPU, install its driver.";
        }
        return "If there is a faster GPU: "
                + switch (Platform.get()) {
                    case WINDOWS ->
                        "in Settings > System > Display > Graphics, set this JDK's java.exe to High performance.";
                    case MACOSX -> "turn off Automatic graphics switching in the Battery settings.";
                    default ->
                        "set DRI_PRIME=1, or for NVIDIA's driver\n__NV_PRIME_RENDER_OFFLOAD=1 and __GLX_VENDOR_LIBRARY_NAME=nvidia.";
                };
    }

    private void checkBrowser() throws IOException, InterruptedException {
        try (HeadlessBrowser browser = HeadlessBrowser.start()) {
            InstalledBrowser installed = InstalledBrowser.find();
            String version = installed.version();
            browser.awaitStart();
            row("Browser", version + ", at " + installed.program());
        } catch (BuildException e) {
            row("Browser", "Missing. " + e.getMessage() + "\nPages can still be built, and opened in any browser.");
        }
    }

    private static String yesOrNo(boolean fact) {
        return fact ? "yes" : "no";
    }

    private void row(String title, String text) {
        String indented = text.indent(TITLE_WIDTH).stripTrailing();
        command.commandLine().getOut().println(title + indented.substring(title.length()));
    }
}
