package week05.stenciloutline;

import easel.Clear;
import easel.Compare;
import easel.Cull;
import easel.Frame;
import easel.Gpu;
import easel.Pipeline;
import easel.RenderState;
import easel.Scene;
import easel.Stencil;
import easel.Tweak;
import easel.camera.OrbitCamera;
import easel.gl.Gl;
import easel.model.Part;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Outlines around chosen objects, even behind a crate. Each object first writes its own number into the stencil buffer,
 * wherever it covers the screen. It is then drawn again, a little larger and in one color, but only where the stencil
 * holds some other number, which leaves a rim. Turn the stencil test off to see the larger copy whole, or show the
 * numbers that were stored.
 */
public final class StencilOutline implements Scene {
    private static final Clear BACKGROUND = Clear.color(0.06f, 0.06f, 0.1f);
    private static final int COPIES = 12;

    @Tweak(min = 0, max = 0.05f)
    private float width = 0.016f;

    @Tweak
    private boolean stencilTest = true;

    @Tweak
    private boolean throughWalls = true;

    @Tweak
    private boolean showStencil;

    private final Storeroom room;
    private final Choice[] choices;
    private final OutlineBindings outline;
    private final BackdropBindings flood;
    private final OrbitCamera camera = new OrbitCamera()
            .target(0, 0.85f, 0)
            .distance(6.2f)
            .anglesDegrees(-12, 14)
            .fieldOfViewDegrees(30)
            .keepWidth(16f / 9)
            .stayAbove(0.2f);

    /** A prop to outline, and the render states for its own stencil value. */
    private static final class Choice {
        final Prop prop;
        final Vector3fc color;
        final RenderState marking;
        final RenderState inside;
        final RenderState outside;
        final RenderState outsideAndInSight;

        Choice(Prop prop, Vector3fc color, int value) {
            this.prop = prop;
            this.color = color;
            // exercise, step 3: Set marking to OPAQUE, with a stencil that writes value. Pass that stencil through
            // task: evenWhereHidden.
            // task: Give outside a stencil test that passes only where the stored number is not value.
            // hint: A RenderState gets its stencil from withStencil.
            // hint: Stencil.write(value) stores a number. Stencil.where(comparison, value) only tests it.
            // hint: For outside, add withStencil(Stencil.where(Compare.NOT_EQUAL, value)).
            marking = RenderState.OPAQUE.withStencil(evenWhereHidden(Stencil.write(value)));
            outside = RenderState.FLAT.withCull(Cull.BACK).withStencil(Stencil.where(Compare.NOT_EQUAL, value));
            // starter: marking = RenderState.OPAQUE;
            // starter: outside = RenderState.FLAT.withCull(Cull.BACK);
            // end exercise
            inside = RenderState.FLAT.withStencil(Stencil.where(Compare.EQUAL, value));
            outsideAndInSight = outside.withDepthTest(Compare.LESS).withDepthWrite(false);
        }

        private static Stencil evenWhereHidden(Stencil mark) {
            // exercise, step 4: Return mark with operations that also write its value where the depth test fails.
            // hint: new Stencil.Operations takes three: for a failed stencil test, a failed depth test, and a pass.
            // hint: Gl.KEEP leaves the stored number alone, and Gl.REPLACE writes the new one.
            // hint: Give KEEP, REPLACE, REPLACE to mark.withOperations, for front faces and for back faces.
            // In turn: when the stencil test fails, when the depth test fails, and when both pass.
            Stencil.Operations always = new Stencil.Operations(Gl.KEEP, Gl.REPLACE, Gl.REPLACE);
            return mark.withOperations(always, always);
            // starter: return mark;
            // end exercise
        }
    }

    public StencilOutline(Gpu gpu) {
        gpu.multisample(4);
        room = new Storeroom(gpu);
        choices = new Choice[] {
            new Choice(room.lantern, new Vector3f(0.35f, 0.95f, 1), 1),
            new Choice(room.teapot, new Vector3f(1, 0.82f, 0.25f), 2)
        };
        outline = OutlineBindings.load(gpu, RenderState.FLAT);
        flood = new BackdropBindings(Pipeline.load(gpu, "fullscreen.vert", "backdrop.frag", RenderState.FLAT));
    }

    @Override
    public void draw(Frame frame) {
        camera.update(frame);
        frame.backbuffer().begin(BACKGROUND); // This clears the stencil to 0 as well.
        room.drawScenery(camera);
        for (Choice choice : choices) {
            room.draw(choice.prop, choice.marking);
        }
        outline.setViewProjection(camera.viewProjection());
        for (Choice choice : choices) {
            if (showStencil) {
                // A shader cannot read the stencil buffer, but a draw over the whole screen can be tested against it.
                flood.setState(choice.inside);
                flood.setMiddle(choice.color);
                flood.setCorners(choice.color);
                flood.drawFullScreen();
            } else {
                drawOutline(choice, frame.aspect());
            }
        }
    }

    /** Copies that are shifted all around a circle make a larger shape, even of a mesh with sharp edges. */
    private void drawOutline(Choice choice, float aspect) {
        RenderState tested = throughWalls ? choice.outside : choice.outsideAndInSight;
        outline.setState(stencilTest ? tested : RenderState.FLAT);
        // exercise, step 2: Draw COPIES copies, shifted to evenly spaced points on a circle. The first is at angle 0.
        // task: The radius is width in y, and width / aspect in x.
        // hint: Copy number i is at the angle 2 * PI * i / COPIES. Do not divide one int by another.
        // hint: Its shift is (width * cos(angle) / aspect, width * sin(angle)).
        for (int copy = 0; copy < COPIES; copy++) {
            double angle = 2 * Math.PI * copy / COPIES;
            drawCopy(choice, width * (float) Math.cos(angle) / aspect, width * (float) Math.sin(angle));
        }
        // starter: drawCopy(choice, 0, 0);
        // end exercise
    }

    private void drawCopy(Choice choice, float shiftX, float shiftY) {
        // exercise, step 1: Set the outline pipeline's color to choice.color, and its shift to (shiftX, shiftY).
        // task: Then draw every part of choice.prop with it, each with the model matrix choice.prop.placeOf(part).
        // hint: Storeroom.draw has a loop over the parts of a prop.
        // hint: For each part, call outline.setModel, and then outline.draw(choice.prop.model().mesh(part)).
        outline.setColor(choice.color);
        outline.setShift(shiftX, shiftY);
        for (Part part : choice.prop.model().parts()) {
            outline.setModel(choice.prop.placeOf(part));
            outline.draw(choice.prop.model().mesh(part));
        }
        // end exercise
    }
}
