package easel.bench.desktop;

import com.sun.management.ThreadMXBean;
import easel.bench.measure.Benchmark;
import easel.bench.measure.Result;
import easel.bench.scenes.Field;
import easel.bench.scenes.Work;
import easel.desktop.ContextKind;
import easel.desktop.GlContext;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.List;

/** What a steady frame allocates on the JVM, in the worst of the raced scenes. */
public final class FrameAllocation implements Benchmark {
    /** Too few for the JIT compiler to optimize an allocation away. */
    private static final int FRAMES = 20;

    private static final int COUNT = 50;

    @Override
    public List<Result> run(String name) throws IOException {
        ThreadMXBean thread = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long worst = 0;
        for (Work work : Work.values()) {
            try (GlContext context = GlContext.headless(ContextKind.ES)) {
                Runnable frame = EaselAndByHand.easel(context, new Field(work, COUNT), false)
                        .frame();
                // The least leaves out the first frame, and what the JVM allocates as it compiles.
                long least = Long.MAX_VALUE;
                for (int i = 0; i < FRAMES; i++) {
                    long before = thread.getCurrentThreadAllocatedBytes();
                    frame.run();
                    least = Math.min(least, thread.getCurrentThreadAllocatedBytes() - before);
                }
                worst = Math.max(worst, least);
            }
        }
        return List.of(Result.of(name, (double) worst, "bytes a frame").atMost(0));
    }
}
