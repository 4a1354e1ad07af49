package easel.cli.viewer;

import easel.Clear;
import easel.Frame;
import easel.Gpu;
import easel.Pipeline;
import easel.RenderState;
import easel.Scene;
import easel.camera.OrbitCamera;
import easel.input.Key;
import easel.mesh.Material;
import easel.model.Bounds;
import easel.model.Clip;
import easel.model.JointTexture;
import easel.model.MaterialData;
import easel.model.Model;
import easel.model.MorphTextures;
import easel.model.Part;
import easel.model.Pose;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** A model in a studio, playing its clips in turn. Space skips to the next. */
final class ModelView implements Scene {
    private static final float FIELD_OF_VIEW_DEGREES = 32;
    private static final float MARGIN = 1.06f;
    private static final float LEAST_SECONDS_A_CLIP = 4;
    private static final float SMALLEST_POINT = 1.5f;
    private static final float LARGEST_POINT = 6;

    private static final class Draw {
        final Part part;
        final Material material;
        final Vector3f center;
        float depth;

        Draw(Part part, Material material) {
            this.part = part;
            this.material = material;
            center = part.bounds().center();
        }
    }

    private final Model model;
    private final Pose pose;
    private final JointTexture joints;
    private final MorphTextures morphs;
    private final int pointCount;
    private final Pipeline backdrop;
    private final List<Draw> opaque = new ArrayList<>();
    private final List<Draw> blended = new ArrayList<>();
    private final OrbitCamera camera = new OrbitCamera()
            .anglesDegrees(32, 18)
            .fieldOfViewDegrees(FIELD_OF_VIEW_DEGREES)
            .planes(0.05f, 50);

    /** Brings the model, whatever its units, into a sphere of radius 1 around the origin. */
    private final Matrix4f toUnitSize = new Matrix4f();

    private final Matrix4f modelToView = new Matrix4f();
    private final Matrix4f partToView = new Matrix4f();
    private final Vector3f point = new Vector3f();
    private float firstDistance;
    private int clipIndex;
    private float clipTime;

    ModelView(Gpu gpu, String name) {
        gpu.multisample(4);
        model = Model.load(gpu, name);
        pose = new Pose(model.data());
        joints = new JointTexture(gpu, model.data());
        morphs = new MorphTextures(gpu, model.data());
        pointCount = model.data().pointCount();
        backdrop = Pipeline.load(gpu, "fullscreen.vert", "backdrop.frag", RenderState.FLAT);
        Surfaces surfaces = new Surfaces(gpu, model, joints);
        for (Part part : model.parts()) {
            boolean blends = part.material().alphaMode() == MaterialData.AlphaMode.BLEND;
            (blends ? blended : opaque).add(new Draw(part, surfaces.of(part)));
        }
    }

    @Override
    public void draw(Frame frame) {
        if (frame.index() == 0) {
            camera.update(frame);
            firstDistance = fit(frame);
            camera.distance(firstDistance);
        }
        camera.update(frame);
        play(frame);
        camera.view().mul(toUnitSize, modelToView);
        sortFarToNear(blended);

        frame.backbuffer().begin(Clear.DEPTH);
        backdrop.drawFullScreen();
        // So large that the points of a scan about cover its surface.
        float pointSize = frame.height() / (float) Math.sqrt(1 + pointCount);
        pointSize = Math.max(SMALLEST_POINT, Math.min(LARGEST_POINT, pointSize));
        drawAll(opaque, pointSize);
        drawAll(blended, pointSize);
    }

    /** Centers the model as its clip moves it, and gives the least distance from which all of it stays in view. */
    private float fit(Frame frame) {
        List<Bounds> boxes = boxes();
        Bounds all = boxes.get(0);
        for (Bounds box : boxes) {
            all = all.union(box);
        }
        float scale = 1 / all.radius();
        toUnitSize
                .scaling(Float.isFinite(scale) ? scale : 1)
                .translate(all.center().negate());
        camera.view().mul(toUnitSize, modelToView);
        float spread = (float) Math.tan(camera.fieldOfViewRadians() / 2) / MARGIN;
        float needed = 1;
        for (Bounds box : boxes) {
            for (int corner = 0; corner < 8; corner++) {
                point.set(
                        ((corner & 1) == 0 ? box.min() : box.max()).x(),
                        ((corner & 2) == 0 ? box.min() : box.max()).y(),
                        ((corner & 4) == 0 ? box.min() : box.max()).z());
                modelToView.transformPosition(point);
                float reach = Math.max(Math.abs(point.x) / frame.aspect(), Math.abs(point.y));
                needed = Math.max(needed, camera.distance() + point.z + reach / spread);
            }
        }
        return needed;
    }

    private List<Bounds> boxes() {
        if (!model.data().clips().isEmpty()) {
            return PlayedBounds.of(model.data(), model.data().clips().get(clipIndex));
        }
        List<Bounds> boxes = new ArrayList<>();
        for (Part part : model.parts()) {
            boxes.add(part.bounds());
        }
        return boxes;
    }

    private void play(Frame frame) {
        List<Clip> clips = model.data().clips();
        if (clips.isEmpty()) {
            return;
        }
        Clip clip = clips.get(clipIndex);
        clipTime += frame.deltaTime();
        boolean finished = clipTime > LEAST_SECONDS_A_CLIP && clip.loop(clipTime) <= frame.deltaTime();
        if (clips.size() > 1 && (finished || frame.input().wasPressed(Key.SPACE))) {
            clipIndex = (clipIndex + 1) % clips.size();
            clipTime = 0;
            // The model changes size rather than the camera's distance, which is the user's by now.
            toUnitSize.scaleLocal(firstDistance / fit(frame));
            System.err.println("Playing " + (clipIndex + 1) + " of " + clips.size() + ": "
                    + printable(clips.get(clipIndex).name()));
        }
        joints.update(pose.sample(clips.get(clipIndex), clipTime));
    }

    private static String printable(String name) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < name.length(); i++) {
            text.append(name.charAt(i) < ' ' ? '?' : name.charAt(i));
        }
        return text.toString();
    }

    /** An insertion sort, which allocates nothing and has little to do from one frame to the next. */
    private void sortFarToNear(List<Draw> draws) {
        for (int i = 0; i < draws.size(); i++) {
            Draw draw = draws.get(i);
            draw.depth = -modelToView.transformPosition(draw.center, point).z;
            int place = i;
            for (; place > 0 && draws.get(place - 1).depth < draw.depth; place--) {
                draws.set(place, draws.get(place - 1));
            }
            draws.set(place, draw);
        }
    }

    private void drawAll(List<Draw> draws, float pointSize) {
        for (int i = 0; i < draws.size(); i++) {
            Part part = draws.get(i).part;
            Material material = draws.get(i).material;
            material.pipeline().setState(Surfaces.state(part.material()));
            material.pipeline().setMat4("projection", camera.projection());
            material.pipeline().setMat4("modelView", modelToView.mul(pose.transform(part), partToView));
            material.pipeline().setFloat("pointSize", pointSize);
            material.pipeline().setTexture("morphOffsets", morphs.offsets(part));
            material.pipeline().setTexture("morphWeights", morphs.weights(part, pose));
            material.draw(model.mesh(part));
        }
    }
}
