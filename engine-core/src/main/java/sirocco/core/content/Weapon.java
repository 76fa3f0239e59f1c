package sirocco.core.content;

import java.util.List;
import sirocco.core.math.Fixed;
import sirocco.core.query.BodyRay;

/**
 * A gun.
 *
 * @param automatic whether it keeps firing while the trigger is held; otherwise each shot takes a press
 * @param interval the least ticks from one shot to the next
 * @param reserve the spare rounds that a life begins with, which is also the most that can be carried
 */
public record Weapon(
        int id,
        String name,
        Model model,
        Slot slot,
        boolean automatic,
        int interval,
        int magazine,
        int reserve,
        Ballistics bullet,
        Harm damage,
        Handling handling,
        Spread spread,
        Recoil recoil)
        implements Definition {

    /** The fraction of a reload after which the new magazine is in, so that an interruption keeps its rounds. */
    public static final int MAGAZINE_SEATED = Fixed.ratio(7, 10);

    /** Which mesh, animations and sounds it has. */
    public enum Model {
        RIFLE,
        SMG,
        PISTOL,
        SHOTGUN,
        MARKSMAN
    }

    /** Where in a loadout it is carried. */
    public enum Slot {
        PRIMARY,
        SECONDARY
    }

    /**
     * What leaves the barrel.
     *
     * @param range how far a bullet flies before it is spent
     * @param penetration the factor on the depths of {@link Tuning#depth}
     */
    public record Ballistics(int pellets, int speed, int range, int penetration) {}

    /**
     * What one bullet or pellet does: {@code near} points up to {@code nearRange}, falling evenly to {@code far} points
     * at {@code farRange}, times the factor of the part that it hits.
     *
     * @param critChance in per cent
     */
    public record Harm(int near, int far, int nearRange, int farRange, int head, int body, int limb, int critChance) {
        /** The points, in Q16.16, after a flight of this length. */
        public int at(int distance) {
            if (distance <= nearRange) {
                return Fixed.of(near);
            }
            if (distance >= farRange) {
                return Fixed.of(far);
            }
            return Fixed.lerp(Fixed.of(near), Fixed.of(far), Fixed.div(distance - nearRange, farRange - nearRange));
        }

        public int factor(BodyRay.Part part) {
            return switch (part) {
                case HEAD -> head;
                case BODY -> body;
                case LIMB -> limb;
            };
        }
    }

    /**
     * How it feels in the hands.
     *
     * @param sprintOutTicks the wait between the end of a sprint and the first shot
     * @param mobility the fraction of full speed that is left when carrying it
     * @param aimedMobility the same when aiming it
     * @param zoom the magnification of its sights
     */
    public record Handling(
            int drawTicks,
            int aimTicks,
            int reloadTicks,
            int emptyReloadTicks,
            int sprintOutTicks,
            int mobility,
            int aimedMobility,
            int zoom) {}

    /**
     * Half-angles of the cone that bullets leave in.
     *
     * @param crouched the factor on the whole cone when crouching
     * @param moving added at a run, and less at a walk
     * @param airborne added off the ground
     * @param perShot added by each shot, up to {@code maxBloom}
     * @param recovery the bloom lost in a second without firing
     */
    public record Spread(
            int hip, int aimed, int crouched, int moving, int airborne, int perShot, int maxBloom, int recovery) {}

    /**
     * How each shot of a burst moves the aim. There is no chance in it, so it can be learned.
     *
     * @param aimed the factor on each kick when aiming
     * @param recovery the angle regained in a second without firing
     */
    public record Recoil(List<Kick> pattern, int aimed, int recovery) {
        public Recoil {
            pattern = List.copyOf(pattern);
        }

        /** The kick of a burst's shot, counted from zero. Past its end the pattern repeats its second half. */
        public Kick kick(int shot) {
            int size = pattern.size();
            int loop = size / 2;
            return pattern.get(shot < size ? shot : loop + (shot - size) % (size - loop));
        }
    }

    /** One shot's turn to the right and upward. */
    public record Kick(int yaw, int pitch) {}
}
