package sirocco.fx.effects;

import java.util.Arrays;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.config.Preset;
import sirocco.core.scene.Burst;
import sirocco.core.scene.Effects;
import sirocco.core.scene.ParticleStyle;

/** The bursts that are alive. When the preset's particles run out, the oldest bursts give way. */
final class Particles {
    static final int MOST_BURSTS = 768;

    /** The age at which a burst is first seen, so that the frame of an event already shows something. */
    static final float FIRST_AGE = 0.008f;

    /** Metres beyond which a burst has fewer particles, down to a third of them. */
    private static final float FULL_DETAIL_RANGE = 22;

    /** The share of a style's particles that each preset has. */
    private static final float[] DENSITY = {0.4f, 0.7f, 1, 1.6f};

    private final EffectRandom chance;
    private final Vector3fc eye;

    /** The first {@code alive} are in use, oldest first. */
    private final Slot[] slots = new Slot[MOST_BURSTS];

    private int alive;
    private int budget;
    private float density;

    // What the bursts that follow have in common.
    private final Vector3f origin = new Vector3f();
    private final Vector3f direction = new Vector3f();
    private final Vector3f wall = new Vector3f();
    private final Vector3f tint = new Vector3f();
    private float floor;
    private float scale;

    private static final class Slot {
        final Burst burst =
                new Burst(ParticleStyleBuilder.of(0, ParticleStyle.Sprite.GLOW).done());
        float until;
        boolean seen;
    }

    Particles(EffectRandom chance, Vector3fc eye) {
        this.chance = chance;
        this.eye = eye;
        Arrays.setAll(slots, index -> new Slot());
    }

    void budget(Preset preset) {
        budget = preset.particles;
        density = DENSITY[preset.ordinal()];
    }

    /** Starts a group of bursts: untinted, at their own size, with no wall or floor. */
    Particles from(Vector3fc point, Vector3fc toward) {
        origin.set(point);
        direction.set(toward);
        wall.zero();
        tint.set(1);
        floor = Burst.NO_FLOOR;
        scale = 1;
        return this;
    }

    Particles toward(Vector3fc newDirection) {
        direction.set(newDirection);
        return this;
    }

    Particles before(Vector3fc wallNormal) {
        wall.set(wallNormal);
        return this;
    }

    Particles above(float floorHeight) {
        floor = floorHeight;
        return this;
    }

    Particles tinted(Vector3fc colour) {
        tint.set(colour);
        return this;
    }

    Particles scaled(float factor) {
        scale = factor;
        return this;
    }

    void emitAll(List<ParticleStyle> styles) {
        for (int i = 0; i < styles.size(); i++) {
            emit(styles.get(i));
        }
    }

    /** Begins a burst. The caller may adjust it, and may keep it for as long as its seed stays the same. */
    Burst emit(ParticleStyle style) {
        if (alive == slots.length) {
            Slot oldest = slots[0];
            System.arraycopy(slots, 1, slots, 0, --alive);
            slots[alive] = oldest;
        }
        Slot slot = slots[alive++];
        slot.until = style.duration();
        slot.seen = false;
        Burst burst = slot.burst;
        burst.style = style;
        burst.origin.set(origin);
        burst.direction.set(direction);
        burst.carry.zero();
        burst.wall.set(wall);
        burst.tint.set(tint);
        burst.floor = floor;
        burst.scale = scale;
        burst.reach = 1;
        burst.strength = 1;
        burst.age = FIRST_AGE;
        burst.count = countOf(style);
        burst.seed = chance.bits();
        return burst;
    }

    private int countOf(ParticleStyle style) {
        float detail = Math.max(1 / 3f, Math.min(1, FULL_DETAIL_RANGE * scale / origin.distance(eye)));
        // Haze is wide and faint: it costs a weak machine the most and shows the least.
        float share = style.sprite() == ParticleStyle.Sprite.WISP && density < 1 ? density * density : density;
        return style.count() == 1 ? 1 : (int) Math.ceil(style.count() * share * detail);
    }

    /** Ends a burst at an age before its particles' own end. */
    void cutShort(Burst burst, float age) {
        for (int i = alive - 1; i >= 0; i--) {
            if (slots[i].burst == burst) {
                slots[i].until = Math.min(slots[i].until, age);
                return;
            }
        }
    }

    void advance(float dt) {
        int kept = 0;
        for (int i = 0; i < alive; i++) {
            Slot slot = slots[i];
            slot.burst.age += slot.seen ? dt : 0;
            if (!slot.seen || slot.burst.age < slot.until) {
                slots[i] = slots[kept];
                slots[kept++] = slot;
            }
            slot.seen = true;
        }
        alive = kept;
    }

    void collect(Effects effects) {
        int first = alive;
        int room = budget;
        while (first > 0 && slots[first - 1].burst.count <= room) {
            room -= slots[--first].burst.count;
        }
        for (int i = first; i < alive; i++) {
            effects.bursts.add(slots[i].burst);
        }
    }

    void clear() {
        alive = 0;
    }
}
