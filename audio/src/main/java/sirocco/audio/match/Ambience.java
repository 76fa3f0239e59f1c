package sirocco.audio.match;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import sirocco.audio.match.Soundscapes.Bed;
import sirocco.audio.match.Soundscapes.Call;
import sirocco.audio.match.Soundscapes.Soundscape;
import sirocco.audio.match.Soundscapes.Spot;
import sirocco.audio.sounds.Sound;
import sirocco.core.level.Level;
import sirocco.core.level.Surface;
import sirocco.core.match.MatchSetup;
import sirocco.core.view.Units;

/** Plays a match's {@link Soundscapes}, by the hour and by how much of them the listener's space lets in. */
final class Ambience {
    private static final int DAWN_MINUTE = 6 * 60;
    private static final int DUSK_MINUTE = 19 * 60;

    /** The wind is at full strength this high up, and at this share of it on the ground. */
    private static final float ROOFTOP_METRES = 8;

    private static final float WIND_ON_THE_GROUND = 0.65f;

    /** The share of the rain outside that is still heard under a roof, beside what the space keeps out. */
    private static final float PAST_THE_EAVES = 0.5f;

    private static final float FADE_SECONDS = 0.7f;

    /** A bed that is fainter than this gives its voice back. */
    private static final float FAINTEST = 0.01f;

    private static final float TOWN_METRES = 45;
    private static final float TOWN_HEIGHT_METRES = 12;

    private final SoundStage stage;
    private final List<Loop> loops = new ArrayList<>();
    private final List<Caller> callers = new ArrayList<>();
    private final Vector3f point = new Vector3f();
    private float openness;

    /** How far the listener has come under a roof, and under a sheet, from 0 to 1. */
    private float roofed;

    private float sheeted;

    private record Loop(
            Sound sound, float gain, Spot spot, @Nullable Landmarks source, float reach) {}

    private static final class Caller {
        final Call call;
        final List<Sound> sounds;
        final float gain;
        final @Nullable Landmarks source;
        float lull;

        Caller(Call call, List<Sound> sounds, float gain, @Nullable Landmarks source) {
            this.call = call;
            this.sounds = sounds;
            this.gain = gain;
            this.source = source;
            lull = Math.min(call.shortest(), call.longest() / 3f);
        }
    }

    Ambience(SoundStage stage) {
        this.stage = stage;
    }

    void begin(MatchSetup setup) {
        loops.forEach(loop -> stage.schedule.sustain(loop.sound, 0));
        loops.clear();
        callers.clear();
        int minute = setup.rules().minuteOfDay();
        boolean night = minute < DAWN_MINUTE || minute >= DUSK_MINUTE;
        Soundscapes all = Soundscapes.BUILT_IN;
        add(all.of(setup.level().theme()), all.lifeIn(setup.weather()), night, setup.level());
        add(all.of(setup.weather()), 1, night, setup.level());
        add(all.everywhere(), 1, night, setup.level());
    }

    private void add(Soundscape scape, float gain, boolean night, Level level) {
        for (Bed bed : scape.beds()) {
            Landmarks source =
                    bed.from().map(kind -> new Landmarks(level, kind)).orElse(null);
            float share = (night ? bed.night() : bed.day()) / 100f;
            loops.add(new Loop(stage.sounds.named(bed.sound()), gain * share, bed.spot(), source, bed.reach() / 100f));
        }
        for (Call call : scape.calls()) {
            Landmarks source =
                    call.from().map(kind -> new Landmarks(level, kind)).orElse(null);
            List<Sound> sounds = (night ? call.night() : call.day())
                    .stream().map(stage.sounds::named).toList();
            if (!sounds.isEmpty() && (source == null || source.exist())) {
                callers.add(new Caller(call, sounds, gain, source));
            }
        }
    }

    void update(float dt) {
        followShelter(Math.min(1, dt / FADE_SECONDS));
        for (int i = 0; i < loops.size(); i++) {
            Loop loop = loops.get(i);
            float level = loop.gain * levelAt(loop.spot);
            if (loop.source != null) {
                float far = loop.source.nearest(stage.listener.position, point) / loop.reach;
                level /= 1 + far * far;
            }
            stage.schedule.sustain(loop.sound, level < FAINTEST ? 0 : level);
        }
        for (int i = 0; i < callers.size(); i++) {
            Caller caller = callers.get(i);
            caller.lull -= dt;
            if (caller.lull < 0) {
                caller.lull = stage.random.range(caller.call.shortest(), caller.call.longest());
                sound(caller);
            }
        }
    }

    private void followShelter(float step) {
        Surface above = stage.acoustics.overhead(stage.listener.position);
        boolean sheet = above == Surface.METAL || above == Surface.FABRIC;
        boolean roof = above != null && above != Surface.FOLIAGE && !sheet;
        openness += (stage.acoustics.openness() - openness) * step;
        roofed += ((roof ? 1 : 0) - roofed) * step;
        sheeted += ((sheet ? 1 : 0) - sheeted) * step;
    }

    private float levelAt(Spot spot) {
        float height = Math.max(0, Math.min(1, stage.listener.position.y / ROOFTOP_METRES));
        return switch (spot) {
            case OUTDOORS -> openness;
            case ROOFTOPS -> openness * (WIND_ON_THE_GROUND + (1 - WIND_ON_THE_GROUND) * height);
            case UNDER_THE_SKY -> openness * (1 - (1 - PAST_THE_EAVES) * (roofed + sheeted));
            case UNDER_A_ROOF -> roofed;
            case UNDER_A_SHEET -> sheeted;
        };
    }

    private void sound(Caller caller) {
        if (caller.source != null) {
            caller.source.nearest(stage.listener.position, point);
        } else {
            Units.look(stage.random.range(0, 2 * (float) Math.PI), 0, point)
                    .mul(TOWN_METRES)
                    .add(stage.listener.position)
                    .add(0, TOWN_HEIGHT_METRES, 0);
        }
        stage.schedule
                .vary(caller.sounds.get(stage.random.nextInt(0, caller.sounds.size() - 1)))
                .at(point)
                .gain(openness * caller.gain);
    }
}
