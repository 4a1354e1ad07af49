package easel.shaders.preprocessor;

import java.util.List;
import java.util.Map;

/**
 * One stage after preprocessing.
 *
 * @param tokens its code, ending with a {@code FILE_END}
 * @param source the text for a driver, from which a browser gets those same tokens
 * @param directives by line, the directives that matter even once the tokens are known: {@code #line}, and the pragma that
 *     makes all outputs invariant. Only for a source that has no includes
 */
public record Preprocessed(List<Token> tokens, String source, Map<Integer, String> directives) {}
