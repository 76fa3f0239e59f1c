package sirocco.core.content;

import static sirocco.core.field.Unit.ACCELERATION;
import static sirocco.core.field.Unit.ANGLE;
import static sirocco.core.field.Unit.FACTOR;
import static sirocco.core.field.Unit.LENGTH;
import static sirocco.core.field.Unit.PERCENT;
import static sirocco.core.field.Unit.SPEED;
import static sirocco.core.field.Unit.TIME;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import sirocco.core.field.AtMost;
import sirocco.core.field.Chars;
import sirocco.core.field.Checked;
import sirocco.core.field.Computed;
import sirocco.core.field.Default;
import sirocco.core.field.Doc;
import sirocco.core.field.Items;
import sirocco.core.field.Mistakes;
import sirocco.core.field.Named;
import sirocco.core.field.Noun;
import sirocco.core.field.Range;
import sirocco.core.field.Refers;
import sirocco.core.field.Since;
import sirocco.core.field.Tuple;
import sirocco.core.look.GunLook;
import sirocco.core.math.Fixed;
import sirocco.core.query.BodyRay;

/** A gun: as a data file defines it, or as {@link Gunsmith} derives it from that and its attachments. */
public record Weapon(
        @Doc("The id that loadouts name it by") @Named("weapon_id") @Range(min = 1, max = Integer.MAX_VALUE)
        int id,

        @Doc("What players see it called") @Chars(max = 32) @Computed
        String name,

        @Doc("The built-in look that it has, or starts from")
        Model model,

        @Doc("Where in a loadout it is carried") Slot slot,

        @Doc("Whether it keeps firing while the trigger is held")
        boolean automatic,

        @Doc("The least time from one shot to the next") @Range(min = 16, max = 10_000, unit = TIME)
        int interval,

        @Doc("Shots to a pull of the trigger, in burst mode") @Since(2) @Range(min = 1, max = 10) @Default("1")
        int burst,

        @Doc("The wait after a burst, besides the interval") @Since(2) @Range(max = 10_000, unit = TIME) @Default("150")
        int burstPause,

        @Doc("The fire modes that its selector offers besides the one that it starts in")
        @Since(2)
        @Items(max = 3)
        @Default("[]")
        List<FireMode> selector,

        @Doc("Rounds in a full magazine") @Range(min = 1, max = 500)
        int magazine,

        @Doc("Spare rounds at spawn, and the most that can be carried") @Range(max = 5000)
        int reserve,

        @Doc("What leaves the barrel") Ballistics bullet,
        @Doc("What a bullet does") Harm damage,
        @Doc("How it feels in the hands") Handling handling,
        @Doc("The cone that bullets leave in") Spread spread,
        @Doc("How shots move the aim") Recoil recoil,

        @Doc("What a hit does besides damage, once for each shot") @Since(2) @Items(max = 8) @Default("[]")
        List<OnHit> onHit,

        @Doc("The factor on how far bots hear it. At 0.5 or less it is suppressed, and stays off the minimap")
        @Since(2)
        @Range(max = 4, unit = FACTOR)
        @Default("1")
        int noise,

        @Doc("The attachments that it takes") @Since(2) @Refers("attachment") @Items(max = 256) @Default("[]")
        List<Integer> attachments,

        @Doc("How it differs from its model in shape, handling and sound") @Since(2)
        Optional<GunLook> look)
        implements Definition, Checked {
    public Weapon {
        name = Objects.requireNonNullElse(name, "Weapon " + id);
        selector = List.copyOf(selector);
        onHit = List.copyOf(onHit);
        attachments = List.copyOf(attachments);
    }

    /** What a pull of the trigger does. */
    public enum FireMode {
        SINGLE,
        BURST,
        AUTO
    }

    /** The mode that it starts in. */
    public FireMode firstMode() {
        if (automatic) {
            return FireMode.AUTO;
        }
        return burst > 1 ? FireMode.BURST : FireMode.SINGLE;
    }

    /** The mode at a position of the selector: the first mode at 0, and then those of {@link #selector}. */
    public FireMode mode(int position) {
        return position <= 0 || position > selector.size() ? firstMode() : selector.get(position - 1);
    }

    public boolean suppressed() {
        return noise <= Fixed.HALF;
    }

    /** The length of a reload that puts in so many rounds. */
    public int reloadTicks(int rounds, boolean empty) {
        return (empty ? handling.emptyReloadTicks() : handling.reloadTicks()) + rounds * handling.roundTicks();
    }

    @Override
    public void check(Mistakes mistakes) {
        if (burst == 1 && selector.contains(FireMode.BURST)) {
            mistakes.error(this, "selector", "offers bursts, but \"burst\" is 1; give it 2 shots or more");
        } else if (burst > 1 && automatic && !selector.contains(FireMode.BURST)) {
            mistakes.warning(
                    this,
                    "burst",
                    "an automatic gun fires no bursts. Set \"automatic\" to false, or add \"burst\" to its \"selector\"");
        }
    }

    /** The built-in looks: a mesh, animations and sounds each. */
    public enum Model {
        RIFLE,
        SMG,
        PISTOL,
        SHOTGUN,
        MARKSMAN,
        BURST_RIFLE,
        BATTLE_RIFLE,
        MACHINE_GUN,
        BOLT_ACTION,
        MACHINE_PISTOL,
        REVOLVER,
        LAUNCHER
    }

    /** Where in a loadout it is carried. */
    public enum Slot {
        PRIMARY,
        SECONDARY
    }

    /** What leaves the barrel. */
    @Noun("a bullet")
    public record Ballistics(
            @Doc("Bullets in each shot") @Range(min = 1, max = 16) @Default("1")
            int pellets,

            @Doc("The speed at the muzzle") @Range(min = 1000, max = 200_000, unit = SPEED)
            int speed,

            @Doc("The flight after which it is spent") @Range(min = 100, max = 30_000, unit = LENGTH)
            int range,

            @Doc("The factor on the tuning's penetration depths") @Range(max = 10, unit = FACTOR) @Default("1")
            int penetration,

            @Doc("How fast it falls") @Since(2) @Range(max = 5000, unit = ACCELERATION) @Default("981")
            int gravity,

            @Doc("The radius of its blast, where it strikes or is spent; 0 for a plain bullet")
            @Since(2)
            @Range(max = 2000, unit = LENGTH)
            @Default("0")
            int splash) {

        /** Whether it is a rocket or a shell: something to be seen in flight, which goes off. */
        public boolean explosive() {
            return splash > 0;
        }
    }

    /** What one bullet or pellet does. It falls evenly with range, and is multiplied by the factor of the part hit. */
    @Noun("a weapon's damage")
    public record Harm(
            @Doc("Points for each bullet up to near_range") @Range(max = 1000)
            int near,

            @Doc("Points for each bullet from far_range on") @Range(max = 1000)
            int far,

            @Doc("Where damage begins to fall") @Range(max = 20_000, unit = LENGTH) @AtMost("far_range")
            int nearRange,

            @Doc("Where it has finished falling") @Range(max = 20_000, unit = LENGTH)
            int farRange,

            @Doc("The factor for a hit on the head") @Range(max = 10, unit = FACTOR)
            int head,

            @Doc("The factor for a hit on the body") @Range(max = 10, unit = FACTOR) @Default("1")
            int body,

            @Doc("The factor for a hit on an arm or leg") @Range(max = 10, unit = FACTOR)
            int limb,

            @Doc("The chance of a critical hit") @Range(max = 100, unit = PERCENT) @Default("0")
            int critChance,

            @Doc("The factor for the inner quarter of a bullet's splash, beyond which it falls to nothing")
            @Since(2)
            @Range(max = 10, unit = FACTOR)
            @Default("1")
            int splash)
            implements Checked {
        @Override
        public void check(Mistakes mistakes) {
            if (far > near) {
                mistakes.warning(
                        this,
                        "near",
                        "damage rises with range, from " + near + " to " + far
                                + " points. If that is not meant, lower \"far\"");
            }
        }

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

    /** How it feels in the hands. */
    @Noun("a weapon's handling")
    public record Handling(
            @Doc("The time to bring it up") @Named("draw") @Range(min = 1, max = 600_000, unit = TIME)
            int drawTicks,

            @Doc("The time from the hip to the sights") @Named("aim") @Range(min = 1, max = 600_000, unit = TIME)
            int aimTicks,

            @Doc("A reload with rounds left") @Named("reload") @Range(min = 1, max = 600_000, unit = TIME)
            int reloadTicks,

            @Doc("A reload with none left") @Named("empty_reload") @Range(min = 1, max = 600_000, unit = TIME)
            int emptyReloadTicks,

            @Doc("Added to a reload for each round, in a gun that is loaded round by round; 0 for a magazine")
            @Named("round")
            @Since(2)
            @Range(max = 10_000, unit = TIME)
            @Default("0")
            int roundTicks,

            @Doc("The time to work the bolt by hand after each shot; 0 for a gun that loads itself")
            @Named("bolt")
            @Since(2)
            @Range(max = 10_000, unit = TIME)
            @Default("0")
            int boltTicks,

            @Doc("The wait between a sprint and the first shot") @Named("sprint_out") @Range(max = 600_000, unit = TIME)
            int sprintOutTicks,

            @Doc("The fraction of full speed when carrying it") @Range(max = 1, unit = FACTOR)
            int mobility,

            @Doc("The fraction of full speed when aiming it") @Range(max = 1, unit = FACTOR)
            int aimedMobility,

            @Doc("The magnification of its sights") @Range(min = 1, max = 8, unit = FACTOR)
            int zoom) {

        public boolean roundByRound() {
            return roundTicks > 0;
        }

        /** In a reload round by round, the part of its time that opens the gun. The rest closes it. */
        public int openingTicks() {
            return Math.min(reloadTicks, emptyReloadTicks) / 2;
        }
    }

    /** Half-angles of the cone that bullets leave in. */
    @Noun("a weapon's spread")
    public record Spread(
            @Doc("The half-angle of the cone from the hip") @Range(max = 30, unit = ANGLE)
            int hip,

            @Doc("The half-angle through the sights") @Range(max = 30, unit = ANGLE)
            int aimed,

            @Doc("The factor on the cone when crouching") @Range(max = 2, unit = FACTOR)
            int crouched,

            @Doc("Added at a run, and less at a walk") @Range(max = 30, unit = ANGLE)
            int moving,

            @Doc("Added off the ground") @Range(max = 30, unit = ANGLE)
            int airborne,

            @Doc("The bloom that each shot adds") @Range(max = 30, unit = ANGLE)
            int perShot,

            @Doc("The most that shots can add") @Range(max = 30, unit = ANGLE)
            int maxBloom,

            @Doc("The bloom lost in a second of not firing") @Range(min = 1, max = 360, unit = ANGLE)
            int recovery) {}

    /** How each shot of a burst moves the aim. There is no chance in it, so it can be learned. */
    @Noun("a weapon's recoil")
    public record Recoil(
            @Doc("Each shot's kick as [right, up] in degrees; the second half repeats") @Items(min = 1, max = 64)
            List<Kick> pattern,

            @Doc("The factor on each kick when aiming") @Range(max = 2, unit = FACTOR)
            int aimed,

            @Doc("The kick regained in a second of not firing") @Range(min = 1, max = 360, unit = ANGLE)
            int recovery) {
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
    @Tuple
    public record Kick(
            @Named("right") @Range(min = -20, max = 20, unit = ANGLE)
            int yaw,

            @Named("up") @Range(min = -20, max = 20, unit = ANGLE)
            int pitch) {}
}
