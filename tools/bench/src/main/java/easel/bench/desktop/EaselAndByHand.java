package easel.bench.desktop;

import easel.SceneRunner;
import easel.bench.measure.Race;
import easel.bench.measure.SceneFiles;
import easel.bench.scenes.Field;
import easel.desktop.ContextKind;
import easel.desktop.DesktopBackend;
import easel.desktop.GlContext;
import java.io.IOException;
import java.util.Map;

/** The process of Easel and of the hand-written code, each on a context of its own. */
final class EaselAndByHand {
    private EaselAndByHand() {}

    public static void main(String[] arguments) throws IOException {
        Field field = Track.field(arguments);
        Track.Contender easel = easel(GlContext.headless(ContextKind.ES), field, false);
        GlContext bare = GlContext.headless(ContextKind.ES);
        Track.Contender byHand = new Track.Contender(bare::makeCurrent, ByHand.frameOf(field), BareGl::read);
        Track.serve(Map.of(Race.EASEL, easel, Race.BY_HAND, byHand));
    }

    /** With {@code presents}, each frame is also copied to the context's window. */
    static Track.Contender easel(GlContext context, Field field, boolean presents) throws IOException {
        DesktopBackend backend = new DesktopBackend(context, SceneFiles.manifest(), System.err::println);
        SceneRunner runner = new SceneRunner(backend, gpu -> field.work.scene(gpu, field), Field.SIZE, Field.SIZE);
        return new Track.Contender(
                context::makeCurrent,
                () -> {
                    runner.frame(SceneRunner.STEP, Field.SIZE, Field.SIZE);
                    if (presents) {
                        runner.present();
                    }
                    backend.endFrame();
                },
                pixels -> pixels.put(runner.gpu().backbuffer().readBytes(0)));
    }
}
