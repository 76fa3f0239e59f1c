package sirocco.audio.match;

import java.util.List;
import org.joml.Vector3f;
import sirocco.audio.mix.Play;
import sirocco.audio.sounds.FixtureSounds;
import sirocco.audio.sounds.Sound;
import sirocco.core.config.Config;
import sirocco.core.event.FixtureChange;
import sirocco.core.level.Fixture;
import sirocco.core.level.Placement;
import sirocco.core.level.Surface;
import sirocco.core.view.Blaze;
import sirocco.core.view.Units;

/** Doors moving, and things breaking and burning. */
final class FixtureAudio {
    /** Metres by which a sound is moved toward the listener, or the thing that makes it would be a wall in its way. */
    private static final float TOWARD_THE_EARS = 0.5f;

    private final SoundStage stage;
    private final FixtureSounds sounds;
    private final Vector3f point = new Vector3f();
    private float untilFires;

    FixtureAudio(SoundStage stage) {
        this.stage = stage;
        sounds = stage.sounds.fixtures;
    }

    void changed(FixtureChange change) {
        Units.real(change.point, point);
        point.lerp(
                stage.listener.position,
                TOWARD_THE_EARS / Math.max(2 * TOWARD_THE_EARS, point.distance(stage.listener.position)));
        if (change.withstood) {
            boolean steel = change.kind == Fixture.Kind.CAR || change.kind == Fixture.Kind.BARREL;
            play(stage.sounds.impacts.on(steel ? Surface.METAL : Surface.WOOD));
            return;
        }
        switch (change.phase) {
            case OPEN_INWARD, OPEN_OUTWARD -> play(change.forced ? sounds.doorBarged : sounds.doorOpens);
            case WHOLE ->
                play(sounds.doorShuts)
                        .after((float) stage.content()
                                        .tuning()
                                        .fixtures()
                                        .door()
                                        .swingTicks()
                                / Config.TICK_RATE);
            case BURNING -> play(sounds.ignition);
            case BROKEN -> play(breaking(change.kind));
        }
    }

    /** For a barrel or a car, it is what is heard beside the explosion. */
    private Sound breaking(Fixture.Kind kind) {
        return switch (kind) {
            case PANE, CAR -> sounds.glass;
            case DOOR, SHUTTERS, PLANKS, CRATE -> sounds.wood;
            case POTS -> sounds.pottery;
            case LAMP -> sounds.bulb;
            case BARREL -> stage.sounds.impacts.on(Surface.METAL);
        };
    }

    void update(float matchSeconds) {
        untilFires -= matchSeconds;
        if (untilFires >= 0) {
            return;
        }
        untilFires = FixtureSounds.FIRE_BEAT_MILLISECONDS / 1000f;
        List<Fixture> fixtures = stage.snapshot().setup.level().fixtures();
        for (int i = 0; i < fixtures.size(); i++) {
            float strength = Blaze.strength(stage.snapshot(), i);
            if (strength > 0) {
                Placement piece = fixtures.get(i).piece();
                point.set(
                        Units.real(piece.x()),
                        Units.real(piece.y() + piece.height()) + SoundStage.CLEARANCE_METRES,
                        Units.real(piece.z()));
                play(sounds.fire).gain(strength);
            }
        }
    }

    private Play play(Sound sound) {
        return stage.schedule.vary(sound).at(point);
    }
}
