package easel.conformance.rules;

import easel.Backend;
import easel.Frame;
import easel.Gpu;
import easel.Scene;
import easel.SceneRunner;
import easel.conformance.rules.Moves.Move;
import easel.gl.Format;
import easel.gl.Gl;
import easel.gl.Rule;
import easel.gl.Scalar;
import easel.gl.checked.GlTools;
import easel.gl.state.FramebufferState;
import easel.rules.Kit;
import java.util.Arrays;
import java.util.function.Function;

/**
 * A scene whose every frame is a random sequence: a valid draw is prepared, through the classes or raw, and then random
 * calls and draws follow. Objects and state carry over, so later sequences start from whatever earlier ones left.
 */
final class Sequences implements Scene {
    static final int PER_SEED = 100;
    static final int[] STAGES = {
        Gl.BLEND,
        Gl.CULL_FACE,
        Gl.DEPTH_TEST,
        Gl.STENCIL_TEST,
        Gl.SCISSOR_TEST,
        Gl.POLYGON_OFFSET_FILL,
        Gl.SAMPLE_ALPHA_TO_COVERAGE,
        Gl.RASTERIZER_DISCARD
    };
    private static final int STEPS = 24;

    private final Stock stock;
    private final Picks picks;
    private final Gl gl;
    private final RawSetup rawSetup;
    private final ClassSetup classSetup;
    private final RawFrameCalls frameCalls;
    private final ClassCalls classCalls;
    private final Moves rawMoves = new Moves();
    private final Moves classMoves = new Moves();
    private final Runnable afterStep;
    private final StringBuilder log;

    private Sequences(Gpu gpu, int seed, Runnable afterStep, StringBuilder log) {
        this.afterStep = afterStep;
        this.log = log;
        picks = new Picks(seed);
        stock = new Stock(gpu, picks);
        gl = stock.gl;
        rawSetup = new RawSetup(stock);
        for (int i = 0; i < 4; i++) {
            rawSetup.newProgram();
        }
        classSetup = new ClassSetup(stock);
        frameCalls = new RawFrameCalls(stock);
        classCalls = new ClassCalls(stock, classSetup);
        new RawDataCalls(stock).addTo(rawMoves);
        new RawProgramCalls(stock).addTo(rawMoves);
        frameCalls.addTo(rawMoves);
        classCalls.addTo(classMoves);
    }

    /**
     * Runs a seed's sequences, and tells what happened, a line for each step: "name: result". Each sequence ends with
     * "draws: N" and "picture: checksum". If anything but a refusal is thrown, the last line is "failure: what".
     *
     * @param checkDriver throws if the driver has reported an error
     * @param everyStep whether to check after every step, which is slow in a browser, or only after every sequence
     */
    static String run(Backend backend, int seed, boolean drops, Runnable checkDriver, boolean everyStep) {
        StringBuilder log = new StringBuilder();
        Function<Gpu, Scene> setup = gpu -> {
            GlTools.of(gpu.gl()).setSkipsRedundantCalls(drops);
            return new Sequences(gpu, seed, everyStep ? checkDriver : () -> {}, log);
        };
        try {
            try (SceneRunner runner = new SceneRunner(backend, setup, Kit.SIZE, Kit.SIZE)) {
                for (int i = 0; i < PER_SEED; i++) {
                    int width = i % 25 == 24 ? Kit.SIZE / 2 : Kit.SIZE;
                    // Resizing and resolving are refused if random calls have wrecked a framebuffer.
                    Rule refusal = Kit.attempt(() -> runner.frame(SceneRunner.STEP, width, Kit.SIZE));
                    log.append("frame: " + result(refusal) + "\n");
                    runner.present();
                    log.append("picture: " + Arrays.hashCode(runner.screenshot().rgba()) + "\n");
                    checkDriver.run();
                }
            }
            checkDriver.run();
        } catch (RuntimeException failure) {
            log.append("failure: " + failure.toString().replace('\n', ' '));
        }
        return log.toString();
    }

    @Override
    public void draw(Frame frame) {
        boolean raw = picks.chance(60);
        if (picks.chance(80)) {
            step(new Move("reset", this::reset));
        }
        step(raw ? new Move("prepare raw", rawSetup::prepare) : new Move("prepare classes", classSetup::prepare));
        for (int i = 0; i < STEPS; i++) {
            boolean rawStep = raw == picks.chance(85);
            if (picks.chance(20)) {
                step(rawStep ? new Move("raw draw", frameCalls::draw) : new Move("class draw", classCalls::draw));
            } else {
                step((rawStep ? rawMoves : classMoves).pick(picks));
            }
        }
        Kit.attempt(gl::endTransformFeedback);

        step(new Move("read the target", this::readTarget));
        log.append("draws: " + GlTools.of(gl).mirror().draws + "\npicture: " + stock.checksum() + "\n");
    }

    private void step(Move move) {
        log.append(move.name()).append(": ");
        Rule refusal = Kit.attempt(move.call());
        afterStep.run();
        log.append(result(refusal)).append('\n');
    }

    private static String result(Rule refusal) {
        return refusal == null ? "ok" : refusal.id();
    }

    private void reset() {
        for (int stage : STAGES) {
            gl.disable(stage);
        }
        gl.colorMask(true, true, true, true);
        gl.bindBufferBase(Gl.TRANSFORM_FEEDBACK_BUFFER, 0, 0);
        gl.bindBufferBase(Gl.TRANSFORM_FEEDBACK_BUFFER, 1, 0);
    }

    private void readTarget() {
        FramebufferState target = GlTools.of(gl).mirror().drawFramebuffer;
        Format format = target.attachments[0].format();
        if (format != null) {
            Scalar scalar = format.scalar();
            int type = scalar == Scalar.INT
                    ? Gl.INT
                    : scalar == Scalar.UINT ? Gl.UNSIGNED_INT : format.isFloat() ? Gl.FLOAT : Gl.UNSIGNED_BYTE;
            Object pixels = picks.array(type, 4 * Kit.SIZE * Kit.SIZE, 1);
            gl.bindFramebuffer(Gl.READ_FRAMEBUFFER, target.handle);
            gl.readPixels(0, 0, Kit.SIZE, Kit.SIZE, scalar == Scalar.FLOAT ? Gl.RGBA : Gl.RGBA_INTEGER, type, pixels);
            stock.saw(pixels);
        }
    }
}
