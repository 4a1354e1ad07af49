package easel.build.publish;

import com.google.common.io.ByteSource;
import easel.build.script.Script;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** What a reader has to download to see a page, and what weighs most. */
public final class SizeReport {
    private static final int LARGEST_ASSETS = 3;

    private SizeReport() {}

    /** The report's lines, for a page that has been laid out as these files. */
    public static List<String> of(Page page, Map<String, ByteSource> files) throws IOException {
        long gzipped = page.script().gzippedSize();
        long poster = page.poster() == null ? 0 : Files.size(page.poster());
        long html = files.getOrDefault(Page.INDEX, ByteSource.empty()).size();
        List<Page.Asset> assets = page.assets();
        List<String> lines = new ArrayList<>();
        lines.add(row(
                "script",
                gzipped,
                "gzipped, from " + size(page.script().content().size())));
        lines.add(row("assets", page.assetBytes(), "in " + assets.size() + (assets.size() == 1 ? " file" : " files")));
        assets.stream()
                .sorted(Comparator.comparingLong(Page.Asset::size).reversed())
                .limit(LARGEST_ASSETS)
                .forEach(asset ->
                        lines.add(row("", asset.size(), "  " + asset.names().get(0))));
        if (poster > 0) {
            lines.add(row("poster", poster, ""));
        }
        if (files.size() == 1) {
            lines.add(row("total", html, "in one file, not compressed"));
        } else {
            lines.add(row("page", html, ""));
            lines.add(row("total", gzipped + page.assetBytes() + poster + html, "to download"));
            ByteSource panel = page.script().panel();
            if (panel != null) {
                lines.add(row("", Script.gzippedSize(panel), "more, gzipped, if the reader opens the inspector"));
            }
        }
        return lines;
    }

    /** A size as the report writes it, such as {@code 49.3 kB}. */
    public static String size(long bytes) {
        return bytes < 1_000_000
                ? String.format(Locale.ROOT, "%.1f kB", bytes / 1e3)
                : String.format(Locale.ROOT, "%.1f MB", bytes / 1e6);
    }

    private static String row(String part, long bytes, String remark) {
        return String.format(Locale.ROOT, "  %-6s %9s %s", part, size(bytes), remark)
                .stripTrailing();
    }
}
