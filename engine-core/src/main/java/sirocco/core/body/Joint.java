package sirocco.core.body;

import java.util.EnumSet;
import java.util.List;
import sirocco.core.math.Fixed;

/**
 * The joints of a right-handed soldier with a rifle at the shoulder. Places are millimetres to the right, up and ahead.
 * Spine and legs have a place for each stance, measured from the feet; the arms have one, measured from the neck.
 */
@SuppressWarnings("ImmutableEnumChecker") // A place is a record of three ints.
public enum Joint {
    PELVIS(Group.HIPS, at(0, 950, -40), at(0, 440, -240), at(0, 280, 120), at(0, 165, -570)),
    CHEST(Group.SPINE, at(0, 1300, -10), at(0, 720, -60), at(0, 590, -10), at(0, 250, -230)),
    NECK(Group.SPINE, at(0, 1490, 0), at(0, 860, 30), at(0, 760, -70), at(0, 330, -55)),
    /** The middle of the head, which is also where the player sees and shoots from. */
    HEAD(Group.SPINE, at(0, 1655, 0), at(0, 1000, 60), at(0, 910, -40), at(0, 450, 60)),
    LEFT_SHOULDER(Group.SHOULDERS, at(-180, -50, 70)),
    RIGHT_SHOULDER(Group.SHOULDERS, at(190, -50, -60)),
    LEFT_ELBOW(Group.ARMS, at(-120, -240, 290)),
    RIGHT_ELBOW(Group.ARMS, at(270, -290, 80)),
    /** On the handguard. */
    LEFT_HAND(Group.ARMS, at(70, -60, 460)),
    /** On the grip. */
    RIGHT_HAND(Group.ARMS, at(110, -120, 240)),
    LEFT_HIP(Group.HIPS, at(-100, 910, -10), at(-100, 420, -220), at(-100, 250, 140), at(-100, 150, -600)),
    RIGHT_HIP(Group.HIPS, at(100, 910, -70), at(100, 420, -260), at(100, 250, 120), at(100, 150, -610)),
    LEFT_KNEE(Group.LEGS, at(-150, 510, 140), at(-170, 480, 200), at(-130, 260, 570), at(-275, 100, -980)),
    RIGHT_KNEE(Group.LEGS, at(170, 490, -50), at(200, 170, 70), at(300, 140, 480), at(255, 100, -995)),
    LEFT_ANKLE(Group.LEGS, at(-160, 90, 120), at(-170, 90, 40), at(-130, 90, 950), at(-240, 125, -1400)),
    RIGHT_ANKLE(Group.LEGS, at(200, 90, -190), at(160, 120, -340), at(-30, 90, 230), at(220, 125, -1420)),
    LEFT_TOE(Group.LEGS, at(-155, 45, 270), at(-165, 45, 190), at(-130, 200, 1060), at(-290, 65, -1540)),
    RIGHT_TOE(Group.LEGS, at(300, 45, -80), at(230, 55, -150), at(-140, 80, 310), at(270, 65, -1560)),
    /** The middle of the pack on the back. */
    PACK(Group.SPINE, at(0, 1360, -150), at(0, 800, -170), at(0, 600, -170), at(0, 385, -290));

    /** The joints that bones turn about. The rest only mark where a hit shape ends. */
    public static final List<Joint> OF_SKELETON = List.copyOf(EnumSet.range(PELVIS, RIGHT_ANKLE));

    static final List<Joint> OF_LEGS = List.copyOf(EnumSet.range(LEFT_KNEE, RIGHT_TOE));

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

    record Carried(Joint joint, Place place) {}

    /** Where a sprinter has the arms, from the neck. */
    static final List<Carried> SPRINTERS_ARMS = List.of(
            new Carried(LEFT_SHOULDER, at(-190, -50, 30)),
            new Carried(RIGHT_SHOULDER, at(195, -50, -20)),
            new Carried(LEFT_ELBOW, at(-205, -325, 125)),
            new Carried(RIGHT_ELBOW, at(320, -295, -35)),
            new Carried(LEFT_HAND, at(-30, -300, 320)),
            new Carried(RIGHT_HAND, at(220, -180, 200)));

    final Group group;
    final Place standing;
    final Place crouched;
    final Place sliding;
    final Place prone;

    Joint(Group group, Place always) {
        this(group, always, always, always, always);
    }

    Joint(Group group, Place standing, Place crouched, Place sliding, Place prone) {
        this.group = group;
        this.standing = standing;
        this.crouched = crouched;
        this.sliding = sliding;
        this.prone = prone;
    }

    private static Place at(int right, int up, int ahead) {
        return new Place(Fixed.millimetres(right), Fixed.millimetres(up), Fixed.millimetres(ahead));
    }
}
