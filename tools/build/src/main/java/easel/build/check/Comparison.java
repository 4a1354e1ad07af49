package easel.build.check;

import com.google.common.io.ByteSource;
import easel.assets.Image;
import easel.build.PictureDifference;
import easel.desktop.Images;
import easel.tour.DifferenceMap;

/**
 * How far two pictures of one size are apart, and where.
 *
 * @param map a JPEG of their {@link DifferenceMap}
 */
record Comparison(PictureDifference difference, ByteSource map) {
    static Comparison of(Image first, Image second) {
        return new Comparison(
                PictureDifference.between(first, second),
                jpeg(new DifferenceMap(first, second, PictureDifference.MOST_UNNOTICED)));
    }

    static ByteSource jpeg(DifferenceMap map) {
        return ByteSource.wrap(Images.encodeJpeg(map.picture()));
    }

    boolean isSame() {
        return difference.isSamePicture();
    }
}
