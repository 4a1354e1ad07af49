package easel.gl.state;

import easel.gl.Gl;
import easel.gl.GlslType;
import org.jspecify.annotations.Nullable;

/** A texture. */
public final class TextureState extends GlObject {
    /** Enough levels for 32,768 pixels a side. */
    public static final int MOST_LEVELS = 16;

    /** What it was first bound as; 0 until then. */
    public int target;
    /** How many levels {@code texStorage} made; 0 if they are made one by one with {@code texImage2D}. */
    public int fixedLevels;

    public int baseLevel;
    public int maxLevel = 1000;
    public final SamplingState sampling = new SamplingState();
    /** The sampler type that a draw last found it fit for, with its own parameters; null after any change. */
    public @Nullable GlslType fitFor;
    /** Whether that draw found floats in it, which a {@code lowp} sampler would round. */
    public boolean holdsFloats;

    /** The first framebuffer that it was attached to, and whether there has been another. */
    private @Nullable FramebufferState firstAttachedTo;

    private boolean attachedToOthers;

    private @Nullable Storage[] images = new Storage[0];

    public TextureState() {
        super(Gl.TEXTURE);
    }

    /** Fixes its kind. */
    public void bindAs(int firstTarget) {
        target = firstTarget;
        images = new Storage[faces() * MOST_LEVELS];
    }

    /** Notes that it is being attached. */
    public void attachTo(FramebufferState framebuffer) {
        if (firstAttachedTo == null) {
            firstAttachedTo = framebuffer;
        }
        attachedToOthers |= framebuffer != firstAttachedTo;
    }

    /** Whether it was ever attached to a framebuffer. */
    public boolean wasAttached() {
        return firstAttachedTo != null;
    }

    /** If not, no draw into this framebuffer can be writing it. */
    public boolean mayBeAttachedTo(FramebufferState framebuffer) {
        return framebuffer == firstAttachedTo || attachedToOthers;
    }

    /** 6 for a cube map, and otherwise 1. */
    public int faces() {
        return target == Gl.TEXTURE_CUBE_MAP ? 6 : 1;
    }

    /** One level of one face, or null if it has no storage. */
    public @Nullable Storage image(int face, int level) {
        return target != 0 && level >= 0 && level < MOST_LEVELS ? images[face * MOST_LEVELS + level] : null;
    }

    /** Records the storage of one level of one face. */
    public void setImage(int face, int level, @Nullable Storage storage) {
        images[face * MOST_LEVELS + level] = storage;
        fitFor = null;
    }

    /** The largest level that sampling reads. */
    public int firstLevel() {
        return fixedLevels > 0 ? Math.min(baseLevel, fixedLevels - 1) : baseLevel;
    }

    /** The smallest level that a mipmap filter reads. */
    public int lastLevel() {
        int first = firstLevel();
        if (fixedLevels > 0) {
            return Math.max(first, Math.min(maxLevel, fixedLevels - 1));
        }
        Storage base = image(0, first);
        return base == null ? first : Math.min(maxLevel, first + levelsFor(Math.max(base.width(), base.height())) - 1);
    }

    /** How many levels take a side of this many pixels down to 1. */
    public static int levelsFor(int side) {
        return 32 - Integer.numberOfLeadingZeros(side);
    }
}
