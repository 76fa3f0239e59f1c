package sirocco.fx.effects;

import static sirocco.core.scene.ParticleStyle.Sprite.CHIP;
import static sirocco.core.scene.ParticleStyle.Sprite.GLOW;
import static sirocco.core.scene.ParticleStyle.Sprite.PUFF;
import static sirocco.core.scene.ParticleStyle.Sprite.SPLINTER;
import static sirocco.core.scene.ParticleStyle.Sprite.STREAK;

import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.event.FixtureChange;
import sirocco.core.level.Bounds;
import sirocco.core.level.FixturePhase;
import sirocco.core.level.Surface;
import sirocco.core.match.MatchSetup;
import sirocco.core.scene.ParticleStyle;
import sirocco.core.view.Units;

/** What flies when a fixture breaks or is struck. */
final class Breakages {
    /** A fixture sheds from one more spot for each so many square metres of its side, up to a limit. */
    private static final float AREA_A_SPOT = 0.45f;

    private static final int MOST_SPOTS = 6;

    /** The factor on the speed of what a blast throws. */
    private static final float BLASTED = 2.2f;

    /** Metres. */
    private static final float PAST_A_SILL = 0.4f;

    /** What a bursting lamp casts at one metre. */
    private static final float LAMP_FLASH = 9;

    private static final Vector3fc TERRACOTTA = new Vector3f(0.42f, 0.2f, 0.1f);

    private static final List<ParticleStyle> GLASS = List.of(
            ParticleStyleBuilder.of(14, CHIP)
                    .lives(1.6, 3.2)
                    .speed(0.2, 2.2)
                    .cone(5, 85)
                    .offset(0, 0.3)
                    .size(0.04, 0.04)
                    .falls(0.6, 11)
                    .fades(0, 0.15)
                    .covers(0.55, 0.7, 0.85, 0.85)
                    .done(),
            ParticleStyleBuilder.of(22, SPLINTER)
                    .lives(1.2, 2.6)
                    .over(0.12)
                    .speed(0.4, 3.6)
                    .cone(5, 80)
                    .offset(0, 0.3)
                    .size(0.028, 0.028)
                    .falls(0.9, 24)
                    .fades(0, 0.15)
                    .covers(0.8, 1.2, 1.35, 1.35)
                    .done());

    private static final List<ParticleStyle> BULB = List.of(
            ParticleStyleBuilder.of(1, GLOW)
                    .lives(0.07, 0.07)
                    .size(0.25, 0.4)
                    .glows(Hues.ELECTRIC, 5, 2)
                    .done(),
            ParticleStyleBuilder.of(34, STREAK)
                    .lives(0.35, 1.1)
                    .over(0.45)
                    .speed(0.4, 3.2)
                    .cone(0, 110)
                    .size(0.004, 0.002)
                    .falls(1.4, 0)
                    .trails(0.03)
                    .fades(0, 0.3)
                    .glows(Hues.FLASH, 22, 2)
                    .done(),
            GLASS.get(1));

    private static final ParticleStyle DUST = ParticleStyleBuilder.of(3, PUFF)
            .lives(0.5, 1.3)
            .speed(0.5, 3)
            .cone(0, 80)
            .size(0.12, 0.5)
            .floats(6, -0.5, 0.08)
            .fades(0.02, 0.95)
            .covers(0.4)
            .done();

    private static final List<ParticleStyle> WOOD = List.of(
            DUST,
            ParticleStyleBuilder.of(16, SPLINTER)
                    .lives(1.4, 3)
                    .speed(0.8, 4.5)
                    .cone(5, 80)
                    .offset(0, 0.25)
                    .size(0.065, 0.065)
                    .falls(1.4, 16)
                    .fades(0, 0.1)
                    .covers(1)
                    .done());

    private static final List<ParticleStyle> POTTERY = List.of(
            DUST,
            ParticleStyleBuilder.of(22, CHIP)
                    .lives(1.6, 3.2)
                    .speed(0.8, 3.6)
                    .cone(10, 100)
                    .offset(0, 0.2)
                    .size(0.028, 0.028)
                    .falls(0.6, 14)
                    .fades(0, 0.1)
                    .covers(1)
                    .done());

    private final EffectParts stock;
    private final Vector3f push = new Vector3f();
    private final Vector3f spot = new Vector3f();
    private final Vector3f landing = new Vector3f();
    private List<Bounds> boxes = List.of();

    Breakages(EffectParts stock) {
        this.stock = stock;
    }

    void begin(MatchSetup setup) {
        boxes = setup.level().fixtures().stream()
                .map(fixture -> fixture.bounds(setup.level()))
                .toList();
    }

    void changed(FixtureChange change) {
        if (Units.real(change.direction, push).lengthSquared() < 0.5f) {
            push.set(Probe.UP);
        }
        if (change.phase == FixturePhase.BROKEN && !change.withstood) {
            broke(change);
        } else if (change.withstood || (change.forced && change.phase.isOpen())) {
            stock.particles
                    .from(Units.real(change.point, spot), push.negate())
                    .tinted(Hues.STREET_DUST)
                    .emit(DUST);
        }
    }

    private void broke(FixtureChange change) {
        switch (change.kind) {
            case PANE -> shed(change, GLASS, Reactions.of(Surface.GLASS).colour());
            case DOOR, SHUTTERS, PLANKS, CRATE ->
                shed(change, WOOD, Reactions.of(Surface.WOOD).colour());
            case POTS -> shed(change, POTTERY, TERRACOTTA);
            case LAMP -> {
                shed(change, BULB, Hues.WHITE);
                stock.flashes.flash(spot, Hues.ELECTRIC, LAMP_FLASH, 0.12f);
            }
            // The rest of it is their explosion.
            case CAR -> shed(change, GLASS, Hues.WHITE);
            case BARREL -> {}
        }
    }

    /** Throws pieces from spots all over a fixture, the way that it was pushed. */
    private void shed(FixtureChange change, List<ParticleStyle> styles, Vector3fc tint) {
        Bounds box = boxes.get(change.fixture);
        float side = Units.real(Math.max(box.maxX() - box.minX(), box.maxZ() - box.minZ()));
        int spots = Math.min(MOST_SPOTS, 1 + (int) (side * Units.real(box.maxY() - box.minY()) / AREA_A_SPOT));
        for (int i = 0; i < spots; i++) {
            spot.set(within(box.minX(), box.maxX()), within(box.minY(), box.maxY()), within(box.minZ(), box.maxZ()));
            stock.particles.from(spot, push).tinted(tint).above(floorBeyond());
            for (int style = 0; style < styles.size(); style++) {
                stock.particles.emit(styles.get(style)).reach = change.forced ? BLASTED : 1;
            }
        }
    }

    private float within(int least, int most) {
        return Units.real(least) + Units.real(most - least) * stock.chance.between(0.12f, 0.88f);
    }

    /** The floor that the pieces land on, which is past any sill. */
    private float floorBeyond() {
        landing.set(spot).add(PAST_A_SILL * push.x, 0, PAST_A_SILL * push.z);
        return stock.probe.floorBefore(landing, push);
    }
}
