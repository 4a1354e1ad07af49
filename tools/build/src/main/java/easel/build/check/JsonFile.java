package easel.build.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import easel.common.WholeFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A value that one process writes while another may be reading it. */
final class JsonFile {
    private JsonFile() {}

    static <T> T read(Path file, Class<T> type) throws IOException {
        return new Gson().fromJson(Files.readString(file), type);
    }

    static void write(Path file, Object value) throws IOException {
        WholeFile.write(file, new Gson().toJson(value).getBytes(UTF_8));
    }
}
