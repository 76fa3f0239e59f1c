package sirocco.core.body;

import sirocco.core.math.Fixed;

/**
 * The joints of a right-handed soldier with a rifle at the shoulder. Places are millimetres to the right, up and ahead.
 * Spine and legs have a place for each stance, measured from the feet; the arms have one, measured from the neck.
 */
@SuppressWarnings("ImmutableEnumChecker") // A place is a record of three ints.
public enum Joint {
    PELVIS(Group.HIPS, at(0, 950, -40), at(0, 440, -240), at(0, 280, 120)),
    CHEST(Group.SPINE, at(0, 1300, -10), at(0, 720, -60), at(0, 590, -10)),
    NECK(Group.SPINE, at(0, 1490, 0), at(0, 860, 30), at(0, 760, -70)),
    /** The middle of the head, which is also where the player sees and shoots from. */
    HEAD(Group.SPINE, at(0, 1655, 0), at(0, 1000, 60), at(0, 910, -40)),
    LEFT_SHOULDER(Group.SHOULDERS, at(-180, -50, 70)),
    RIGHT_SHOULDER(Group.SHOULDERS, at(190, -50, -60)),
    LEFT_ELBOW(Group.ARMS, at(-120, -240, 290)),
    RIGHT_ELBOW(Group.ARMS, at(270, -290, 80)),
    /** On the handguard. */
    LEFT_HAND(Group.ARMS, at(70, -60, 460)),
    /** On the grip. */
    RIGHT_HAND(Group.ARMS, at(110, -120, 240)),
    LEFT_HIP(Group.HIPS, at(-100, 910, -10), at(-100, 420, -220), at(-100, 250, 140)),
    RIGHT_HIP(Group.HIPS, at(100, 910, -70), at(100, 420, -260), at(100, 250, 120)),
    LEFT_KNEE(Group.LEGS, at(-150, 510, 140), at(-170, 480, 200), at(-130, 260, 570)),
    RIGHT_KNEE(Group.LEGS, at(170, 490, -50), at(200, 170, 70), at(300, 140, 480)),
    LEFT_ANKLE(Group.LEGS, at(-160, 90, 120), at(-170, 90, 40), at(-130, 90, 950)),
    RIGHT_ANKLE(Group.LEGS, at(200, 90, -190), at(160, 120, -340), at(-30, 90, 230));

    /** What moves a joint besides the stance. */
    enum Group {
        /** Nothing. */
        LEGS,
        /** A lean shifts it. */
        HIPS,
        /** A lean shifts it and rolls it about the pelvis. */
        SPINE,
        /** It follows the neck. */
        SHOULDERS,
        /** It follows the neck and pitches with the aim. */
        ARMS
    }

    record Place(int right, int up, int ahead) {}

    final Group group;
    final Place standing;
    final Place crouched;
    final Place sliding;

    Joint(Group group, Place always) {
        this(group, always, always, always);
    }

    Joint(Group group, Place standing, Place crouched, Place sliding) {
        this.group = group;
        this.standing = standing;
        this.crouched = crouched;
        this.sliding = sliding;
    }

    private static Place at(int right, int up, int ahead) {
        return new Place(Fixed.millimetres(right), Fixed.millimetres(up), Fixed.millimetres(ahead));
    }
}
