package sirocco.core.view;

import org.joml.Vector3f;
import sirocco.core.body.Posture;
import sirocco.core.math.Angle;
import sirocco.core.state.Arms;
import sirocco.core.state.Body;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Row;
import sirocco.core.state.Vitals;

/** One player at the instant of the frame, in metres, seconds and radians. Yaw is clockwise from -Z, as in logic. */
public final class PlayerView {
    /** The fields that are not interpolated: predicted for the local player, confirmed for the others. */
    public PlayerRow row;

    public final Vector3f position = new Vector3f();
    public final Vector3f eye = new Vector3f();
    public final Vector3f velocity = new Vector3f();

    /** Where the next bullet goes: the look plus recoil. The local player's follows the mouse every frame. */
    public float yaw;

    public float pitch;

    /** From 0, standing, to 1. */
    public float crouch;

    /** From 0, crouched or higher, to 1. */
    public float prone;

    /** From -1, left, to 1. */
    public float lean;

    /** From 0, at the hip, to 1. */
    public float aim;

    /** Footsteps taken; a foot lands on each whole number. */
    public float stride;

    /** How much of the mantle, and of the hands' activity, is done: 0 to 1. */
    public float mantle;

    public float activity;

    private float recoilYaw;
    private float recoilPitch;

    PlayerView(PlayerRow row) {
        this.row = row;
    }

    /** Shows the player part of the way from one tick to the next. A new life is shown where it began. */
    public void blend(PlayerRow earlier, PlayerRow to, float alpha) {
        PlayerRow from = earlier.vitals.get(Vitals.SPAWNS) == to.vitals.get(Vitals.SPAWNS) ? earlier : to;
        position.set(
                mix(from.body, to.body, Body.X, alpha),
                mix(from.body, to.body, Body.Y, alpha),
                mix(from.body, to.body, Body.Z, alpha));
        eye.set(
                mix(from.body, to.body, Body.EYE_X, alpha),
                mix(from.body, to.body, Body.EYE_Y, alpha),
                mix(from.body, to.body, Body.EYE_Z, alpha));
        velocity.set(
                mix(from.body, to.body, Body.VELOCITY_X, alpha),
                mix(from.body, to.body, Body.VELOCITY_Y, alpha),
                mix(from.body, to.body, Body.VELOCITY_Z, alpha));
        recoilYaw = turn(from.arms, to.arms, Arms.RECOIL_YAW, alpha);
        recoilPitch = turn(from.arms, to.arms, Arms.RECOIL_PITCH, alpha);
        look(turn(from.body, to.body, Body.YAW, alpha), turn(from.body, to.body, Body.PITCH, alpha));
        crouch = mix(from.body, to.body, Body.CROUCH, alpha);
        prone = mix(from.body, to.body, Body.PRONE, alpha);
        lean = mix(from.body, to.body, Body.LEAN, alpha);
        aim = mix(from.arms, to.arms, Arms.AIM, alpha);
        stride = mix(from.body, to.body, Body.STRIDE, alpha);
        mantle = to.body.is(Body.MANTLE) ? mix(from.body, to.body, Body.MANTLE, alpha) : 0;
        int length = to.arms.get(Arms.ACTIVITY_LENGTH);
        activity = length == 0 ? 0 : Math.min(1, (to.arms.get(Arms.ACTIVITY_TICKS) + alpha) / length);
    }

    /** Puts a newer look in place of the one that was blended, and keeps the recoil on top of it. */
    public void look(float lookYaw, float lookPitch) {
        yaw = lookYaw + recoilYaw;
        pitch = lookPitch + recoilPitch;
    }

    /** The posture of the hit shapes at this instant. */
    public Posture posture(Posture into) {
        into.read(row);
        Units.fixed(position, into.position);
        into.yaw = Units.angle(yaw);
        into.pitch = Units.angle(pitch);
        into.crouch = Units.fixed(crouch);
        into.prone = Units.fixed(prone);
        into.lean = Units.fixed(lean);
        into.stride = Units.fixed(stride % 2);
        return into;
    }

    private static <F extends Enum<F>> float mix(Row<F> from, Row<F> to, F field, float alpha) {
        return Units.real(from.get(field)) + Units.real(to.get(field) - from.get(field)) * alpha;
    }

    private static <F extends Enum<F>> float turn(Row<F> from, Row<F> to, F field, float alpha) {
        return Units.radians(from.get(field)) + Units.radians(Angle.between(from.get(field), to.get(field))) * alpha;
    }
}
