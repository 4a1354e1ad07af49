package easel.site;

import java.util.Map;
import java.util.Set;
import org.commonmark.node.Block;
import org.commonmark.node.CustomNode;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Node;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;
import org.commonmark.parser.SourceLine;
import org.commonmark.parser.beta.InlineContentParser;
import org.commonmark.parser.beta.InlineContentParserFactory;
import org.commonmark.parser.beta.InlineParserState;
import org.commonmark.parser.beta.ParsedInline;
import org.commonmark.parser.beta.Position;
import org.commonmark.parser.beta.Scanner;
import org.commonmark.parser.block.AbstractBlockParser;
import org.commonmark.parser.block.BlockContinue;
import org.commonmark.parser.block.BlockStart;
import org.commonmark.parser.block.ParserState;
import org.commonmark.renderer.NodeRenderer;
import org.commonmark.renderer.html.HtmlRenderer;
import org.commonmark.renderer.html.HtmlWriter;
import org.jspecify.annotations.Nullable;

/**
 * Keeps TeX between dollar signs away from Markdown, which would take its underscores and backslashes for its own. It
 * comes out as code in the language {@code math}, and KaTeX sets that in the browser.
 */
final class Mathematics
        implements Parser.ParserExtension, HtmlRenderer.HtmlRendererExtension, InlineContentParserFactory {
    /** Selects a page's formulas. */
    static final String FORMULAS = "code.language-math";

    @Override
    public void extend(Parser.Builder parser) {
        parser.customInlineContentParserFactory(this)
                .customBlockParserFactory((state, matched) -> isFence(state) && state.getIndent() < 4
                        ? BlockStart.of(new Display())
                                .atIndex(state.getLine().getContent().length())
                        : BlockStart.none());
    }

    private static boolean isFence(ParserState state) {
        CharSequence line = state.getLine().getContent();
        return line.toString().substring(state.getNextNonSpaceIndex()).strip().equals("$$");
    }

    @Override
    public Set<Character> getTriggerCharacters() {
        return Set.of('$');
    }

    @Override
    public InlineContentParser create() {
        return Mathematics::inline;
    }

    private static @Nullable ParsedInline inline(InlineParserState state) {
        Scanner scanner = state.scanner();
        int signs = scanner.matchMultiple('$');
        Position start = scanner.position();
        while (scanner.hasNext() && scanner.peek() != '$' && scanner.peek() != '`') {
            scanner.next('\\');
            scanner.next();
        }
        String tex = scanner.getSource(start, scanner.position()).getContent();
        if (signs > 2 || scanner.matchMultiple('$') != signs) {
            return ParsedInline.none();
        }
        // "$5 or $10" and "$5-$10" are prices.
        if (signs == 1 && (!tex.equals(tex.strip()) || Character.isDigit(scanner.peek()))) {
            return ParsedInline.none();
        }
        return ParsedInline.of(new Inline(tex, signs == 2), scanner.position());
    }

    @Override
    public void extend(HtmlRenderer.Builder renderer) {
        renderer.nodeRendererFactory(context -> new NodeRenderer() {
            @Override
            public Set<Class<? extends Node>> getNodeTypes() {
                return Set.of(Inline.class);
            }

            @Override
            public void render(Node node) {
                Inline formula = (Inline) node;
                HtmlWriter html = context.getWriter();
                html.tag("code", Map.of("class", formula.display ? "language-math display" : "language-math"));
                html.text(formula.tex);
                html.tag("/code");
            }
        });
    }

    /** A formula in a line. Its child is the text that a heading's anchor and a picture's description get. */
    private static final class Inline extends CustomNode {
        private final String tex;
        private final boolean display;

        Inline(String tex, boolean display) {
            this.tex = tex;
            this.display = display;
            appendChild(new Text(tex));
        }
    }

    /** The lines between two that hold only {@code $$}. One of them may well start as a list's item does. */
    private static final class Display extends AbstractBlockParser {
        private final FencedCodeBlock block = new FencedCodeBlock();
        private final StringBuilder tex = new StringBuilder();

        @Override
        public Block getBlock() {
            return block;
        }

        @Override
        public BlockContinue tryContinue(ParserState state) {
            return isFence(state) ? BlockContinue.finished() : BlockContinue.atIndex(state.getIndex());
        }

        @Override
        public void addLine(SourceLine line) {
            tex.append(line.getContent()).append('\n');
        }

        @Override
        public void closeBlock() {
            block.setInfo("math");
            block.setLiteral(tex.toString().strip());
        }
    }
}
