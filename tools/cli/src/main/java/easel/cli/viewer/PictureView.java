package easel.cli.viewer;

import easel.Clear;
import easel.ColorSpace;
import easel.Filter;
import easel.Frame;
import easel.Gpu;
import easel.Pipeline;
import easel.RenderState;
import easel.Sampling;
import easel.Scene;
import easel.Texture;
import easel.Wrap;

/** An image, as large as fits, over checkers where it is transparent. */
final class PictureView implements Scene {
    private static final Clear BACKGROUND = Clear.color(0.13f, 0.14f, 0.16f);
    private static final float SHARE_OF_WINDOW = 0.92f;

    /** An image this small is enlarged so far that its texels are what there is to see. */
    private static final int PIXEL_ART_SIDE = 128;

    private final Pipeline pipeline;
    private final float aspect;

    PictureView(Gpu gpu, String name, float exposure) {
        Texture picture = Texture.load(gpu, name, ColorSpace.SRGB);
        Filter magnify = Math.max(picture.width(), picture.height()) <= PIXEL_ART_SIDE ? Filter.NEAREST : Filter.LINEAR;
        picture.sampling(
                new Sampling(Filter.LINEAR, magnify, picture.sampling().mipmaps(), Wrap.CLAMP, Wrap.CLAMP, 1, null));
        aspect = (float) picture.width() / picture.height();
        pipeline = Pipeline.load(gpu, "fullscreen.vert", "picture.frag", RenderState.FLAT);
        pipeline.setTexture("picture", picture);
        pipeline.setBool("hdr", gpu.assets().isHdrImage(name));
        pipeline.setFloat("exposure", exposure);
    }

    @Override
    public void draw(Frame frame) {
        frame.backbuffer().begin(BACKGROUND);
        float wider = aspect / frame.aspect();
        // However thin it is, it gets a pixel.
        pipeline.setVec2(
                "share",
                Math.max(2f / frame.width(), SHARE_OF_WINDOW * Math.min(1, wider)),
                Math.max(2f / frame.height(), SHARE_OF_WINDOW * Math.min(1, 1 / wider)));
        pipeline.drawFullScreen();
    }
}
