package easel.driverless;

import easel.gl.BlockLayout;
import easel.gl.Gl;
import easel.gl.GlslType;
import easel.gl.ShaderCode;
import easel.gl.ShaderValidator;
import easel.gl.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Stands in for a shader compiler: it accepts any source, and lists its uniforms, blocks, inputs and outputs. It knows
 * no structs and no preprocessor. A variable counts as used if {@code main} names it.
 */
final class Declarations implements ShaderValidator {
    private static final Pattern BLOCK = Pattern.compile("uniform (\\w+) \\{([^}]*)}");
    private static final Pattern STATEMENT = Pattern.compile(
            "(?:layout\\(location = (\\d+)\\) )?\\b(uniform|in|out) (?:(?:low|medium|high)p )?(\\w+) ([^;{]+);");
    private static final Pattern NAME = Pattern.compile("(\\w+)(?:\\[(\\d+)])?");

    /** The blocks of the last two stages that were linked. */
    List<BlockLayout> linkedBlocks = List.of();

    @Override
    public ShaderCode compile(String name, int stage, String source) {
        boolean isVertex = stage == Gl.VERTEX_SHADER;
        return new ShaderCode(
                name,
                stage,
                source,
                variables(source, "uniform"),
                matches(BLOCK, source).stream().map(Declarations::std140).toList(),
                isVertex ? variables(source, "in") : List.of(),
                isVertex ? List.of() : variables(source, "out"),
                List.of(source.substring(source.indexOf("main(")).split("\\W+")),
                List.of());
    }

    @Override
    public void link(ShaderCode vertex, ShaderCode fragment) {
        linkedBlocks = Stream.concat(vertex.blocks().stream(), fragment.blocks().stream())
                .distinct()
                .toList();
    }

    private static List<Variable> variables(String source, String qualifier) {
        List<Variable> found = new ArrayList<>();
        for (MatchResult statement : matches(STATEMENT, source)) {
            if (statement.group(2).equals(qualifier)) {
                GlslType type = GlslType.named(statement.group(3));
                if (type == null) {
                    throw new AssertionError("Only a real backend can compile this: " + statement.group());
                }
                int location = number(statement.group(1), qualifier.equals("out") ? 0 : -1);
                for (MatchResult name : matches(NAME, statement.group(4))) {
                    found.add(new Variable(name.group(1), type, number(name.group(2), 0), location));
                }
            }
        }
        return found;
    }

    private static BlockLayout std140(MatchResult block) {
        List<BlockLayout.Member> members = new ArrayList<>();
        int end = 0;
        for (Variable member : variables(block.group(2).replaceAll("\\w[^;]*;", "uniform $0"), "uniform")) {
            GlslType type = member.type();
            boolean padded = member.arrayLength() > 0 || type.columns() > 1;
            int offset = roundUp(end, padded || type.rows() > 2 ? 16 : 4 * type.rows());
            members.add(new BlockLayout.Member(member.name(), type, member.arrayLength(), offset, false));
            end = offset + (padded ? 16 * type.columns() * Math.max(1, member.arrayLength()) : 4 * type.rows());
        }
        return new BlockLayout(block.group(1), roundUp(end, 16), members);
    }

    private static int roundUp(int bytes, int step) {
        return (bytes + step - 1) / step * step;
    }

    private static int number(String digits, int otherwise) {
        return digits == null ? otherwise : Integer.parseInt(digits);
    }

    private static List<MatchResult> matches(Pattern pattern, String text) {
        return pattern.matcher(text).results().toList();
    }
}
