package sirocco.physics;

import sirocco.core.body.Posture;
import sirocco.core.math.Angle;
import sirocco.core.math.Fixed;
import sirocco.core.state.Body;
import sirocco.core.state.MatchState;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Pose;
import sirocco.core.state.Row;
import sirocco.core.state.Vitals;

/** Packs postures into the state's ring of past poses, three words each, and unpacks them for lag compensation. */
final class PoseHistory {
    /** A coordinate keeps 21 bits: 256 m either way, to a quarter of a millimetre. */
    private static final int PLACE_BITS = 21;

    private static final int PLACE_SHIFT = 4;
    private static final int ANGLE_BITS = 16;

    /** A fraction keeps 8 bits with its sign: 64ths. */
    private static final int FRACTION_BITS = 8;

    private static final int FRACTION_SHIFT = 10;
    private static final int CROUCH_AT = 2 * ANGLE_BITS;
    private static final int LEAN_AT = CROUCH_AT + FRACTION_BITS;
    private static final int SLIDE_AT = LEAN_AT + FRACTION_BITS;
    private static final int LIFE_AT = SLIDE_AT + FRACTION_BITS;
    private static final int BOOTS_AT = FRACTION_BITS;

    /** The stride and each part of the pace keep 12 bits with a sign: 1,024ths of a step, and 64ths of a metre a second. */
    private static final int PACE_BITS = 12;

    private static final int STRIDE_SHIFT = 6;
    private static final int FASTEST = Fixed.of(31);
    private static final int STRIDE_AT = BOOTS_AT + FRACTION_BITS;
    private static final int PACE_X_AT = STRIDE_AT + PACE_BITS;
    private static final int PACE_Z_AT = PACE_X_AT + PACE_BITS;
    private static final int SPRINT_AT = PACE_Z_AT + PACE_BITS;
    private static final int LIVES = 127;

    private final MatchState state;

    /** Stiff hit shapes need no record of the legs. */
    private final boolean stiff;

    private final Posture present = new Posture();

    PoseHistory(MatchState state, boolean stiff) {
        this.state = state;
        this.stiff = stiff;
    }

    void record(int tick, PlayerRow player) {
        Row<Pose> pose = state.pose(tick, player.slot);
        Row<Body> body = player.body;
        if (!player.alive()) {
            pose.clear();
            return;
        }
        pose.set(
                Pose.PLACE,
                pack(body.get(Body.X) >> PLACE_SHIFT, 0, PLACE_BITS)
                        | pack(body.get(Body.Y) >> PLACE_SHIFT, PLACE_BITS, PLACE_BITS)
                        | pack(body.get(Body.Z) >> PLACE_SHIFT, 2 * PLACE_BITS, PLACE_BITS));
        pose.set(
                Pose.STANCE,
                pack(body.get(Body.YAW), 0, ANGLE_BITS)
                        | pack(body.get(Body.PITCH), ANGLE_BITS, ANGLE_BITS)
                        | pack(body.get(Body.CROUCH) >> FRACTION_SHIFT, CROUCH_AT, FRACTION_BITS)
                        | pack(body.get(Body.LEAN) >> FRACTION_SHIFT, LEAN_AT, FRACTION_BITS)
                        | pack(body.get(Body.SLIDE) >> FRACTION_SHIFT, SLIDE_AT, FRACTION_BITS)
                        | pack(lifeOf(player), LIFE_AT, FRACTION_BITS));
        pose.set(Pose.LEGS, stiff ? 0 : packLegs(present.read(player)));
    }

    /** Fills the posture, unless the player was not yet in their present life on that tick. */
    boolean recall(int tick, PlayerRow player, Posture into) {
        Row<Pose> pose = state.pose(tick, player.slot);
        long place = pose.getLong(Pose.PLACE);
        long stance = pose.getLong(Pose.STANCE);
        if (unpack(stance, LIFE_AT, FRACTION_BITS) != lifeOf(player)) {
            return false;
        }
        into.position.set(
                unpack(place, 0, PLACE_BITS) << PLACE_SHIFT,
                unpack(place, PLACE_BITS, PLACE_BITS) << PLACE_SHIFT,
                unpack(place, 2 * PLACE_BITS, PLACE_BITS) << PLACE_SHIFT);
        into.yaw = Angle.wrap(unpack(stance, 0, ANGLE_BITS));
        into.pitch = unpack(stance, ANGLE_BITS, ANGLE_BITS);
        into.crouch = unpack(stance, CROUCH_AT, FRACTION_BITS) << FRACTION_SHIFT;
        into.lean = unpack(stance, LEAN_AT, FRACTION_BITS) << FRACTION_SHIFT;
        into.slide = unpack(stance, SLIDE_AT, FRACTION_BITS) << FRACTION_SHIFT;
        unpackLegs(pose.getLong(Pose.LEGS), into);
        return true;
    }

    private static long packLegs(Posture posture) {
        return pack(posture.prone >> FRACTION_SHIFT, 0, FRACTION_BITS)
                | pack(posture.bootsHeight >> FRACTION_SHIFT, BOOTS_AT, FRACTION_BITS)
                | pack(posture.stride >> STRIDE_SHIFT, STRIDE_AT, PACE_BITS)
                | pack(Fixed.clamp(posture.paceX, -FASTEST, FASTEST) >> FRACTION_SHIFT, PACE_X_AT, PACE_BITS)
                | pack(Fixed.clamp(posture.paceZ, -FASTEST, FASTEST) >> FRACTION_SHIFT, PACE_Z_AT, PACE_BITS)
                | pack(posture.sprinting ? 1 : 0, SPRINT_AT, 1);
    }

    private static void unpackLegs(long legs, Posture into) {
        into.prone = unpack(legs, 0, FRACTION_BITS) << FRACTION_SHIFT;
        into.bootsHeight = unpack(legs, BOOTS_AT, FRACTION_BITS) << FRACTION_SHIFT;
        into.stride = unpack(legs, STRIDE_AT, PACE_BITS) << STRIDE_SHIFT;
        into.paceX = unpack(legs, PACE_X_AT, PACE_BITS) << FRACTION_SHIFT;
        into.paceZ = unpack(legs, PACE_Z_AT, PACE_BITS) << FRACTION_SHIFT;
        into.sprinting = unpack(legs, SPRINT_AT, 1) != 0;
    }

    /** Never zero, which marks the pose of someone dead or absent. */
    private static int lifeOf(PlayerRow player) {
        return 1 + player.vitals.get(Vitals.SPAWNS) % LIVES;
    }

    private static long pack(int value, int at, int bits) {
        return (value & ((1L << bits) - 1)) << at;
    }

    private static int unpack(long word, int at, int bits) {
        return (int) (word << (Long.SIZE - at - bits) >> (Long.SIZE - bits));
    }
}
