package sirocco.audio.match;

import java.util.List;
import org.joml.Vector3f;
import sirocco.audio.sounds.Sound;
import sirocco.audio.sounds.TownSounds;
import sirocco.core.view.Units;

/** The wind and the town, by the hour and by how much of them the listener's space lets in. */
final class Ambience {
    private static final int DAWN_MINUTE = 6 * 60;
    private static final int DUSK_MINUTE = 19 * 60;
    private static final float MURMUR_AT_NIGHT = 0.35f;

    /** The wind is at full strength this high up, and at this share of it on the ground. */
    private static final float ROOFTOP_METRES = 8;

    private static final float WIND_ON_THE_GROUND = 0.65f;
    private static final float FADE_SECONDS = 0.7f;

    private static final float SHORTEST_LULL_SECONDS = 5;
    private static final float LONGEST_LULL_SECONDS = 14;
    private static final float TOWN_METRES = 45;
    private static final float TOWN_HEIGHT_METRES = 12;

    private final SoundStage stage;
    private final TownSounds town;
    private final Vector3f point = new Vector3f();
    private float level;
    private float lull = SHORTEST_LULL_SECONDS;

    Ambience(SoundStage stage) {
        this.stage = stage;
        this.town = stage.sounds.town;
    }

    void update(float dt) {
        int minute = stage.snapshot().setup.rules().minuteOfDay();
        boolean night = minute < DAWN_MINUTE || minute >= DUSK_MINUTE;
        level += (stage.acoustics.openness() - level) * Math.min(1, dt / FADE_SECONDS);
        float height = Math.max(0, Math.min(1, stage.listener.position.y / ROOFTOP_METRES));
        stage.schedule.sustain(town.wind, level * (WIND_ON_THE_GROUND + (1 - WIND_ON_THE_GROUND) * height));
        stage.schedule.sustain(town.murmur, night ? level * MURMUR_AT_NIGHT : level);
        stage.schedule.sustain(town.crickets, night ? level : 0);
        lull -= dt;
        if (lull < 0) {
            lull = stage.random.range(SHORTEST_LULL_SECONDS, LONGEST_LULL_SECONDS);
            soundOneOf(night ? town.byNight : town.byDay);
        }
    }

    private void soundOneOf(List<Sound> sounds) {
        Units.look(stage.random.range(0, 2 * (float) Math.PI), 0, point)
                .mul(TOWN_METRES)
                .add(stage.listener.position)
                .add(0, TOWN_HEIGHT_METRES, 0);
        stage.schedule
                .vary(sounds.get(stage.random.nextInt(0, sounds.size() - 1)))
                .at(point)
                .gain(level);
    }
}
