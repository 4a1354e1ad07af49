package easel.desktop;

import easel.assets.Assets;
import easel.common.FileFaults;
import easel.common.WholeFile;
import easel.tweak.Inspector;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes the inspector's values into the file beside a scene. */
public final class SavedValues {
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private SavedValues() {}

    /**
     * Merges the changed values into the file as it is now, and replaces it in one step.
     *
     * @return the file
     * @throws IOException with a message to show; the file is then as it was
     */
    public static Path save(Inspector inspector, Path sceneFolder) throws IOException {
        Path named = sceneFolder.resolve(inspector.fileName());
        boolean exists = Files.exists(named);
        Path file = exists ? named.toRealPath() : named;
        if (exists && (Files.size(file) > 4L * Inspector.LONGEST_FILE || !Files.isWritable(file))) {
            throw new IOException(named + " was left as it is, since it is read-only or too long for saved values.");
        }
        byte[] bytes = exists ? Files.readAllBytes(file) : new byte[0];
        Charset encoding = Charset.forName(Assets.encodingOf(bytes));
        String present;
        try {
            present = encoding.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException e) {
            throw new IOException(named + " was left as it is, since it is not in UTF-8. Save it as that first.", e);
        }
        String mark = present.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : "";
        String text = inspector.textToSave(present.substring(mark.length()));
        try {
            WholeFile.save(file, (mark + text).getBytes(encoding));
        } catch (IOException e) {
            throw new IOException(named + " could not be written (" + FileFaults.reason(e) + ").", e);
        }
        inspector.wasSaved(text);
        return named;
    }
}
