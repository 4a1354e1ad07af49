package easel.cli.viewer;

import easel.Frame;
import easel.Gpu;
import easel.Scene;
import easel.assets.Compiled;
import easel.assets.HdrImage;

/** Shows one model, image or HDR environment. */
public final class Viewer implements Scene {
    /** The name in the manifest of the file to show, whatever it is called on disk. */
    public static final String SUBJECT = "subject";

    private final Scene view;

    public Viewer(Gpu gpu) {
        if (Compiled.MODEL.matches(gpu.assets().bytes(SUBJECT))) {
            view = new ModelView(gpu, SUBJECT);
            return;
        }
        HdrImage hdr = gpu.assets().isHdrImage(SUBJECT) ? gpu.assets().hdrImage(SUBJECT) : null;
        float exposure = hdr == null ? 1 : exposure(hdr);
        view = hdr != null && hdr.width() == 2 * hdr.height()
                ? new EnvironmentView(gpu, SUBJECT, exposure)
                : new PictureView(gpu, SUBJECT, exposure);
    }

    @Override
    public void draw(Frame frame) {
        view.draw(frame);
    }

    /** What brings the picture's typical brightness, its geometric mean, near middle gray. */
    private static float exposure(HdrImage image) {
        float[] rgba = image.rgba();
        double sum = 0;
        for (int i = 0; i < rgba.length; i += 4) {
            sum += Math.log(0.002 + Math.max(0, (double) rgba[i] + rgba[i + 1] + rgba[i + 2]) / 3);
        }
        return (float) (0.14 / Math.exp(sum / image.width() / image.height()));
    }
}
