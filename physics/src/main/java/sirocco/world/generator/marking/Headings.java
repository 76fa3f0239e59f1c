package sirocco.world.generator.marking;

import java.util.Comparator;
import java.util.stream.IntStream;
import sirocco.core.math.Angle;
import sirocco.core.math.Fixed;
import sirocco.world.check.LevelSurvey;
import sirocco.world.check.MapPoint;
import sirocco.world.generator.layout.Twins;

/** Chooses the way that someone faces as they start, in degrees. A twin's heading follows, so it must suit both. */
record Headings(LevelSurvey survey, LevelSurvey.WayFinder toMiddle, Twins twins) {
    private static final int STEP_DEGREES = 15;
    private static final int LOOK_AHEAD = 400;

    boolean hasOpenGround(Foothold foothold) {
        return open(foothold).findAny().isPresent();
    }

    /** Of the headings with open ground, the one that best follows the way to the middle. */
    int facing(Foothold foothold) {
        return open(foothold)
                .boxed()
                .min(Comparator.comparingInt(degrees -> wayFromAhead(foothold, degrees)))
                .orElseThrow();
    }

    private IntStream open(Foothold foothold) {
        return IntStream.range(0, 360 / STEP_DEGREES)
                .map(step -> step * STEP_DEGREES)
                .filter(degrees -> survey.facesOpenGround(foothold.point(), Angle.degrees(degrees))
                        && survey.facesOpenGround(foothold.twin(twins).point(), Angle.degrees(twins.of(degrees))));
    }

    private int wayFromAhead(Foothold foothold, int degrees) {
        int yaw = Angle.degrees(degrees);
        MapPoint ahead = new MapPoint(
                foothold.at().x() + Fixed.mul(LOOK_AHEAD, Angle.sin(yaw)),
                foothold.level(),
                foothold.at().z() - Fixed.mul(LOOK_AHEAD, Angle.cos(yaw)));
        return survey.inSight(foothold.point(), ahead)
                ? toMiddle.from(ahead).orElse(Integer.MAX_VALUE - 1)
                : Integer.MAX_VALUE;
    }
}
