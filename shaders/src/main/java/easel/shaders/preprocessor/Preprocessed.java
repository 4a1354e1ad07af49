package easel.shaders.preprocessor;

import java.util.List;

/**
 * One stage after preprocessing.
 *
 * @param tokens its code, ending with a {@code FILE_END}
 * @param source the text for a driver, from which a browser gets those same tokens
 */
public record Preprocessed(List<Token> tokens, String source) {}
