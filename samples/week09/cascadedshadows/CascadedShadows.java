package week09.cascadedshadows;

import easel.Clear;
import easel.Frame;
import easel.Framebuffer;
import easel.Gpu;
import easel.RenderState;
import easel.Sampling;
import easel.Scene;
import easel.Texture;
import easel.Tweak;
import easel.camera.FlyCamera;
import easel.gl.Format;
import easel.model.Model;
import easel.text.Inset;
import easel.text.Labels;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Sharp shadows from your feet to the horizon, with three shadow maps. The view is cut into three slices by distance,
 * and each gets a map of its own, shown at the side: a small area for the nearest, and a large one for the farthest.
 * The tint of the shade shows which map a pixel reads. Fly with W, A, S and D, and turn snapping off to see the edges crawl.
 */
public final class CascadedShadows implements Scene {
    private static final int MAP_SIZE = 1024;
    private static final Vector3fc TO_SUN = new Vector3f(-0.85f, 0.33f, 0.36f).normalize();
    private static final String[] NAMES = {"Near", "Middle", "Far"};

    @Tweak
    private boolean shadows = true;

    @Tweak(min = 0, max = 1)
    private float tint = 0.36f;

    @Tweak
    private boolean showMaps = true;

    private final Cascades cascades = new Cascades(MAP_SIZE, TO_SUN);
    private final Framebuffer[] layers = new Framebuffer[Cascades.COUNT];
    private final DepthBindings caster;
    private final LitBindings lit;
    private final SkyBindings sky;
    private final Model valley;
    private final Inset inset;
    private final Labels labels;
    private final FlyCamera camera = new FlyCamera()
            .lookAt(new Vector3f(0.6f, 3.9f, 13), new Vector3f(-1.1f, 2.5f, 0))
            .planes(0.5f, 900)
            .speed(6);

    public CascadedShadows(Gpu gpu) {
        gpu.multisample(4);
        Texture maps = Texture.createArray(
                        gpu, Format.DEPTH_COMPONENT24, MAP_SIZE, MAP_SIZE, Cascades.COUNT, Sampling.SHADOW)
                .label("shadow maps");
        for (int i = 0; i < layers.length; i++) {
            layers[i] = Framebuffer.describe("cascade " + i).depth(maps, i, 0).build(gpu);
        }
        caster = DepthBindings.load(gpu, RenderState.OPAQUE);
        lit = LitBindings.load(gpu, RenderState.OPAQUE);
        lit.setShadowMaps(maps);
        lit.setToSun(TO_SUN);
        sky = SkyBindings.load(gpu, RenderState.FLAT);
        valley = Model.load(gpu, "valley.glb");
        inset = new Inset(gpu, maps).range(0.2f, 1);
        labels = new Labels(gpu);
    }

    @Override
    public void draw(Frame frame) {
        camera.update(frame);
        cascades.fit(camera, frame.aspect());
        for (int i = 0; i < layers.length; i++) {
            layers[i].begin(Clear.DEPTH);
            caster.setViewProjection(cascades.viewProjection(i));
            if (shadows) {
                valley.drawParts(caster.pipeline(), "model");
            }
            lit.getCascades(i).setViewProjection(cascades.viewProjection(i));
            lit.getCascades(i).setEnd(cascades.end(i));
            lit.getCascades(i).setTexel(cascades.texel(i));
        }

        frame.backbuffer().begin(Clear.BLACK);
        sky.setViewProjection(camera.viewProjection());
        sky.drawFullScreen();
        lit.setViewProjection(camera.viewProjection());
        lit.setEye(camera.position());
        lit.setForward(camera.forward());
        lit.setTint(tint);
        valley.drawParts(lit.pipeline(), "model");

        float side = 1 - 0.18f / Math.max(frame.aspect(), 16 / 9f);
        for (int i = 0; showMaps && i < layers.length; i++) {
            inset.layer(i).draw(side, 0.17f + 0.33f * i, 0.3f);
            labels.at(side, 0.06f + 0.33f * i)
                    .size(0.028f)
                    .text(NAMES[i])
                    .text(", to ")
                    .number(cascades.end(i), 0)
                    .text(" m")
                    .draw();
        }
    }
}
