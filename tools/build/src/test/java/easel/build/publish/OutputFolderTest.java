package easel.build.publish;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.Maps;
import com.google.common.hash.Hashing;
import com.google.common.io.ByteSource;
import easel.build.BuildException;
import easel.common.Drafts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutputFolderTest {
    @TempDir
    Path root;

    private Path site;

    @BeforeEach
    void makeFolder() throws IOException {
        site = Files.createDirectory(root.resolve("my site"));
    }

    @Test
    void replacesAndRemovesOnlyItsOwnFiles() throws IOException {
        write(Map.of("index.html", "one", "assets/old/a b.png", "a", "assets/b.png", "b"));
        Files.writeString(site.resolve("assets/mine.txt"), "mine");
        write(Map.of("index.html", "two"));
        assertThat(site.resolve("index.html")).hasContent("two");
        assertThat(site.resolve("assets").toFile().list()).containsExactly("mine.txt");
        assertThat(site.toFile().list()).containsExactlyInAnyOrder("index.html", "assets", ".easel-files");
    }

    @Test
    void removesTheDraftsOfKilledExportsAndNoOthers() throws IOException {
        write(Map.of("index.html", "one", "assets/old/a.png", "a"));
        Path ended = Files.createFile(site.resolve("assets/old/.easel-99999999-1"));
        Path sameNumber = Files.createFile(site.resolve(Drafts.prefix() + 2));
        Files.setLastModifiedTime(sameNumber, FileTime.fromMillis(0));
        Path inUse = Files.createFile(site.resolve(Drafts.prefix() + 3));
        Path usersOwn = Files.createFile(site.resolve(".easel-notes"));

        write(Map.of("index.html", "one"));

        assertThat(ended.getParent()).doesNotExist();
        assertThat(sameNumber).doesNotExist();
        assertThat(inUse).exists();
        assertThat(usersOwn).exists();
    }

    @Test
    void writesNothingWhenAForeignFileIsInTheWay() throws IOException {
        Files.writeString(site.resolve("index.html"), "my blog");
        assertThatThrownBy(() -> write(Map.of("index.html", "page", "a.js", "script")))
                .isInstanceOf(BuildException.class)
                .hasMessageContainingAll("index.html", "Try:");
        assertThat(site.resolve("index.html")).hasContent("my blog");
        assertThat(site.toFile().list()).containsExactly("index.html");
    }

    @Test
    void anEditedFileIsTheUsers() throws IOException {
        write(Map.of("index.html", "page"));
        Files.writeString(site.resolve("index.html"), "page, with my caption");
        assertThatThrownBy(() -> write(Map.of("index.html", "page"))).hasMessageContaining("edited");
        write(Map.of("other.html", "page"));
        assertThat(site.resolve("index.html")).hasContent("page, with my caption");
    }

    @Test
    void anEqualForeignFileIsUsedButNeverAdopted() throws IOException {
        Files.writeString(site.resolve("a.png"), "same");
        write(Map.of("a.png", "same"));
        write(Map.of());
        assertThat(site.resolve("a.png")).hasContent("same");
    }

    @Test
    void knowsItsFilesAfterGitChangesTheLineEnds() throws IOException {
        write(Map.of("index.html", "one\ntwo\n"));
        for (Path file : new Path[] {site.resolve("index.html"), site.resolve(".easel-files")}) {
            Files.writeString(file, Files.readString(file).replace("\n", "\r\n"));
        }
        write(Map.of("index.html", "three"));
        assertThat(site.resolve("index.html")).hasContent("three");
    }

    @Test
    void neverReachesOutside() throws IOException {
        Path outside = Files.writeString(root.resolve("outside.txt"), "kept");
        Files.createSymbolicLink(site.resolve("assets"), root);
        Files.createSymbolicLink(site.resolve("index.html"), outside);
        assertThatThrownBy(() -> write(Map.of("assets/new.png", "x", "index.html", "x")))
                .hasMessageContainingAll("assets/new.png", "index.html");

        write(Map.of("a.js", "x"));
        String hash = Hashing.sha256().hashString("kept", UTF_8).toString();
        String lines = hash + " ../outside.txt\n" + hash + " assets/outside.txt\n" + hash + " " + outside + "\n";
        Files.writeString(site.resolve(".easel-files"), lines, StandardOpenOption.APPEND);
        write(Map.of());
        assertThat(outside).hasContent("kept");
        assertThat(root.resolve("new.png")).doesNotExist();
    }

    private void write(Map<String, String> files) throws IOException {
        new OutputFolder(site).replaceWith(Maps.transformValues(files, text -> ByteSource.wrap(text.getBytes(UTF_8))));
    }
}
