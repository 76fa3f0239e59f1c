package sirocco.fx.handling;

import java.util.List;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.look.GunBone;
import sirocco.fx.gun.FittedGun;
import sirocco.fx.gun.Mechanism;
import sirocco.fx.motion.Ease;

/** Poses the bones of a gun, from what the hands are doing and from the time since its last shot. */
final class MovingParts {
    /** The radians through which a belt's cover swings up. */
    static final float COVER_SWING = Ease.radians(-58);

    /** Metres by which a belt hangs away when it is off its tray. */
    static final Vector3fc SLACK = new Vector3f(-0.012f, -0.062f, 0);

    private static final float CRANE_SWING = Ease.radians(90);
    private static final float CHAMBER_TURN = Ease.TURN / 6;
    private static final float HAMMER_COCK = Ease.radians(28);
    private static final float TRIGGER_TRAVEL = 0.004f;
    private static final float LINK_JUMP = 0.007f;

    private static final float BOLT_BACK_SECONDS = 0.018f;
    private static final float BOLT_CYCLE_SECONDS = 0.075f;
    private static final float TRIGGER_SECONDS = 0.16f;
    private static final float COCKING_SECONDS = 0.12f;
    private static final float COCKED_SECONDS = 0.3f;

    /** A matrix for each {@link GunBone}. */
    final List<Matrix4f> bones =
            Stream.generate(Matrix4f::new).limit(GunBone.values().length).toList();

    private final Matrix4f moved = new Matrix4f();

    /** How far the trigger is pulled, so many seconds after a shot. */
    static float pull(float sinceShot) {
        return Ease.smooth(TRIGGER_SECONDS, TRIGGER_SECONDS / 2, sinceShot);
    }

    void pose(FittedGun gun, HandlingPose work, float sinceShot, boolean selfLoading) {
        Mechanism action = gun.layout().action();
        for (int i = 0; i < bones.size(); i++) {
            bones.get(i).set(gun.atRest().get(i));
        }
        float cycle = selfLoading ? Ease.hump(0, BOLT_BACK_SECONDS, BOLT_CYCLE_SECONDS, sinceShot) : 0;
        float cocked = Ease.smooth(COCKING_SECONDS, COCKED_SECONDS, sinceShot);
        Matrix4f magazine = bone(GunBone.MAGAZINE).mulLocalAffine(work.magazine.matrix(moved));
        bone(GunBone.EXTENSION).mulLocalAffine(moved);
        bone(GunBone.BOLT)
                .translation(0, 0, action.travel() * Math.max(cycle, work.bolt))
                .rotateZ(BoltWork.LIFT * work.lift);
        bone(GunBone.HANDLE).translation(0, 0, action.travel() * work.handle);
        bone(GunBone.TRIGGER).translation(0, 0, TRIGGER_TRAVEL * pull(sinceShot));
        turnAbout(bone(GunBone.HAMMER), action.hammer(), HAMMER_COCK * cocked, 0);
        work.round.matrix(bone(GunBone.ROUND)).scale(work.hasRound ? 1 : 0);
        switch (action.feed()) {
            case MAGAZINE -> {}
            case BELT -> {
                turnAbout(bone(GunBone.COVER), action.hinge(), COVER_SWING * work.open, 0);
                bone(GunBone.BELT)
                        .set(magazine)
                        .translate(
                                SLACK.x() * work.unlaid - LINK_JUMP * cycle,
                                SLACK.y() * work.unlaid - LINK_JUMP * cycle,
                                0)
                        .scale(work.usedUp ? 0 : 1);
            }
            case CYLINDER -> {
                turnAbout(bone(GunBone.COVER), action.hinge(), 0, CRANE_SWING * work.open);
                // It has as many like sides as chambers, so it can start each turn from one chamber back.
                turnAbout(
                        bone(GunBone.CYLINDER).set(bone(GunBone.COVER)),
                        action.cylinder(),
                        0,
                        CHAMBER_TURN * (cocked - 1));
                magazine.mulAffine(bone(GunBone.CYLINDER));
            }
            case ROCKET -> magazine.scale(work.usedUp ? 0 : 1);
        }
    }

    private Matrix4f bone(GunBone bone) {
        return bones.get(bone.ordinal());
    }

    private static void turnAbout(Matrix4f bone, Vector3fc pivot, float pitch, float roll) {
        bone.translate(pivot).rotateX(pitch).rotateZ(roll).translate(-pivot.x(), -pivot.y(), -pivot.z());
    }
}
