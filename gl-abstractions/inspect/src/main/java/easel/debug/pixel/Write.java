package easel.debug.pixel;

import easel.debug.Step;
import org.jspecify.annotations.Nullable;

/**
 * A clear, a copy or a fragment that reached a pixel. A fragment may have been stopped there, as its fate says.
 *
 * @param source the pixel that a copy read
 * @param shows whether it is part of what the pixel holds in the end, and was neither stopped nor replaced
 */
public record Write(
        Step step, @Nullable Fragment fragment, @Nullable Spot source, boolean shows) {}
