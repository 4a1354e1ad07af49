package easel.tweak;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import easel.Tweak;
import easel.camera.FlyCamera;
import easel.camera.OrbitCamera;
import easel.script.Behavior;
import easel.script.Scripts;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.FloatRange;
import net.jqwik.api.constraints.IntRange;
import org.joml.Vector3f;

class TweaksTest {
    enum Mode {
        OFF,
        SOFT {
            @Override
            public String toString() {
                return "gentle";
            }
        }
    }

    static class Lamp implements Behavior {
        @Tweak(min = 0, max = 10)
        float power = 1;

        Lamp twin = this;
    }

    static final class Demo {
        @Tweak(min = 0, max = 4)
        private float speed = 1;

        @Tweak
        private float free;

        @Tweak(min = -2.5f, max = 2.5f)
        private int count;

        @Tweak
        private int big;

        @Tweak
        private boolean lit;

        @Tweak
        private Mode mode = Mode.OFF;

        @Tweak
        private String title = "";

        @Tweak(color = true)
        private final Vector3f tint = new Vector3f(1, 0.5f, 0);

        final Lamp[] lamps = {new Lamp(), null};
        final List<Lamp> more = new ArrayList<>();
        final Scripts scripts = new Scripts();
        final OrbitCamera orbit = new OrbitCamera();
        final FlyCamera fly = new FlyCamera();
    }

    private final Demo demo = new Demo();

    private static Tweaks load(Object scene, String saved) {
        Tweaks tweaks = new Tweaks(() -> new Walk(scene, List.of()));
        tweaks.wasSaved(saved);
        tweaks.refresh();
        return tweaks;
    }

    private static Control control(Tweaks tweaks, String name) {
        return tweaks.shown().stream()
                .filter(one -> one.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    @Example
    void findsEachTweakOnceThroughArraysListsAndScripts() {
        demo.more.add(new Lamp());
        demo.scripts.attach("held", demo.lamps[0]);
        demo.scripts.attach("gull", new Lamp());
        demo.scripts.attach("gull", new Lamp());
        assertThat(load(demo, "").shown())
                .map(control -> control.name() + " " + control.kind())
                .containsExactly(
                        "speed FLOAT",
                        "free FLOAT",
                        "count INT",
                        "big INT",
                        "lit BOOLEAN",
                        "mode CHOICE",
                        "title TEXT",
                        "tint COLOR",
                        "lamps[0].power FLOAT",
                        "more[0].power FLOAT",
                        "gull.power FLOAT",
                        "gull 2.power FLOAT");
    }

    @Example
    void keepsItsListUntilThereAreOtherControlsAndLoadsThoseToo() {
        Tweaks tweaks = load(demo, "more[0].power = 7\nspeed = 2");
        List<Control> first = tweaks.shown();
        demo.speed = 3;
        tweaks.refresh();
        assertThat(tweaks.shown()).isSameAs(first);
        demo.more.add(new Lamp());
        tweaks.refresh();
        assertThat(tweaks.shown()).hasSize(first.size() + 1);
        assertThat(List.of(demo.more.get(0).power, demo.speed)).containsExactly(7f, 3f);
        assertThat(tweaks.problems()).isEmpty();
    }

    @Example
    void stopsAtALimitAndSaysSo() {
        demo.more.addAll(Stream.generate(Lamp::new).limit(100_000).toList());
        Tweaks tweaks = load(demo, "");
        assertThat(tweaks.shown()).hasSizeBetween(900, 1100);
        assertThat(tweaks.problems()).singleElement().asString().contains("first 1000 objects");
    }

    @Example
    void refusesAFieldThatCannotBeAControl() {
        class Wrong {
            @Tweak
            double speed;
        }
        assertThatThrownBy(() -> load(new Wrong(), "")).hasMessageContainingAll("Wrong", "speed is of type double");
    }

    @Example
    void readsAFileAsPeopleWriteIt() {
        Tweaks tweaks = load(
                demo,
                "\uFEFF# mine\r\n\r\n\tSPEED=2.5f  # fast\rlit = True\nmode = soft\ntint = (.25 1e-1, +1)\ntitle = C:\\été");
        assertThat(tweaks.problems()).isEmpty();
        assertThat(List.of(demo.speed, demo.lit, demo.mode, demo.tint, demo.title))
                .containsExactly(2.5f, true, Mode.SOFT, new Vector3f(0.25f, 0.1f, 1), "C:\\été");
    }

    @Example
    void reportsEachBadLineAndKeepsIt() {
        String file = "sped = 2\nspeed = 9\nfree = 0,5\ncount = 1.5\nmode = SFT\nlit\ntitle = \"open\nfree = 1e99\n"
                + "title = caf\uFFFD\n";
        Tweaks tweaks = load(demo, file);
        assertThat(tweaks.problems())
                .containsExactly(
                        "tweaks.txt:1: there is no tweak \"sped\". Did you mean \"speed\"?",
                        "tweaks.txt:2: speed is kept in its range, so it is 4 and not 9.",
                        "tweaks.txt:3: free needs a number, such as 0, and cannot be 0,5.",
                        "tweaks.txt:4: count needs a whole number, such as 0, and cannot be 1.5.",
                        "tweaks.txt:5: mode cannot be SFT. Did you mean \"SOFT\"?",
                        "tweaks.txt:6: write name = value, or start a comment with #.",
                        "tweaks.txt:7: write name = value, or start a comment with #.",
                        "tweaks.txt:8: free needs a number, such as 0, and cannot be 1e99.",
                        "tweaks.txt:9: title has letters that cannot be read. Save the file as UTF-8.");
        assertThat(tweaks.merge(file)).isEqualTo(file);
    }

    @Example
    void savesOnlyItsOwnChangesIntoTheFileAsItIsNow() {
        Tweaks tweaks = load(demo, "speed = 2\r\nlit = true\r\nfree = 1\r\n");
        control(tweaks, "speed").set(0, 3);
        control(tweaks, "lit").reset();
        control(tweaks, "mode").set(0, 1);
        assertThat(tweaks.merge("# mine\r\nspeed = 2 # fast\r\nlit = true\r\nfree=8.0\r\ngone = 1"))
                .isEqualTo("# mine\r\nspeed = 3  # fast\r\nfree=8.0\r\ngone = 1\r\nmode = SOFT\r\n");
    }

    @Example
    void aLineThatWasDeletedByHandStaysDeleted() {
        assertThat(load(demo, "speed = 2\n").merge("# none\n")).isEqualTo("# none\n");
    }

    @Example
    void carriesOnlyWhatHasChanged() {
        Tweaks tweaks = load(demo, "");
        demo.free = 2;
        demo.orbit.distance(9).anglesDegrees(30, 20);
        Demo edited = new Demo();
        edited.speed = 4;
        edited.fly.lookAt(new Vector3f(1, 2, 3), new Vector3f());
        load(edited, "").restore(tweaks.capture() + "gone = 1\nlit = 1, 2\n");
        assertThat(List.of(
                        edited.free,
                        edited.speed,
                        edited.orbit.distance(),
                        edited.fly.position().y()))
                .containsExactly(2f, 4f, 9f, 2f);
        assertThat(edited.orbit.pose()[3]).isEqualTo(Math.toRadians(30), within(1e-6));
    }

    @Example
    void everyLevelOfAColorPickerComesBack() {
        Control tint = control(load(demo, ""), "tint");
        for (int level = 0; level < 256; level++) {
            tint.setSrgb(1, level / 255.0);
            assertThat(Math.round(255 * tint.srgb(1))).isEqualTo(level);
        }
    }

    @Property(seed = "1", tries = 300)
    void whatIsSavedIsLoadedExactly(
            @ForAll int bits,
            @ForAll int big,
            @ForAll @FloatRange(min = 0, max = 4) float speed,
            @ForAll @Chars({'a', 'n', 'é', ' ', '"', '\\', '#', '=', '\n', '\r'}) String title) {
        Demo first = new Demo();
        Tweaks tweaks = load(first, "");
        float free = Float.intBitsToFloat(bits * 0x9E3779B1);
        first.free = Float.isFinite(free) && free != 0 ? free : 0;
        first.big = big;
        first.speed = speed;
        first.title = title;
        Demo second = new Demo();
        assertThat(load(second, tweaks.merge("")).problems()).isEmpty();
        assertThat(List.of(second.free, second.big, second.speed, second.title))
                .containsExactly(first.free, big, speed, title);
    }

    @Property(seed = "2", tries = 300)
    void noValueLeavesItsRange(@ForAll double value, @ForAll @IntRange(max = 8) int which) {
        Control control = load(new Demo(), "").shown().get(which);
        for (int part = 0; part < control.size(); part++) {
            control.set(part, value);
            control.set(part, Double.NaN);
            assertThat(control.get(part)).isFinite().isBetween(control.min(), control.max());
        }
    }

    @Property(seed = "3", tries = 500)
    void anyTextIsKeptAndHarmless(
            @ForAll @Chars({'l', 'i', 't', '=', '"', '\\', '#', '1', 'e', ',', '\n'}) String text) {
        String file = "free = " + text + "\n";
        Demo scene = new Demo();
        assertThat(load(scene, file).merge(file)).isEqualTo(file);
        assertThat(scene.free).isFinite();
    }
}
