/**
 * {@code easel check}. {@link easel.build.check.Check} has each scene run by a {@code Worker}, which is another process,
 * keeps the runs in a {@code History}, lets {@code PictureChecks} compare the pictures, and writes the reports.
 */
@NullMarked
package easel.build.check;

import org.jspecify.annotations.NullMarked;
