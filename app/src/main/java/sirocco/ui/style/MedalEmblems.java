package sirocco.ui.style;

import static sirocco.core.overlay.Canvas.faded;

import java.util.List;
import sirocco.core.content.Skill;
import sirocco.core.overlay.Canvas;
import sirocco.core.overlay.Stencil;
import sirocco.core.state.Medal;

/** A medal as it is drawn: its sign on a coin of bronze, a silver hexagon or a winged shield of gold. */
public final class MedalEmblems {
    /** A grade's plate, the dark field on it, and its metal from the top down. */
    private record Grade(Stencil plate, Stencil field, int light, int dark) {}

    /** Plates are drawn on so many units, with their middle in the middle. */
    private static final int WIDE = 60;

    private static final int HIGH = 40;

    /** The sign's share of the height. */
    private static final float SIGN = 0.46f;

    private static final List<Grade> GRADES = List.of(
            new Grade(
                    plate().star(30, 20, 19, 17.2, 16).done(),
                    plate().disc(30, 20, 14.5).done(),
                    UiColours.BRONZE,
                    0xff96562b),
            new Grade(
                    plate().star(30, 20, 20, 20, 3)
                            .polygon(11, 13, 7, 16, 7, 24, 11, 27)
                            .polygon(49, 13, 53, 16, 53, 24, 49, 27)
                            .done(),
                    plate().star(30, 20, 16.8, 16.8, 3).done(),
                    UiColours.SILVER,
                    0xff8794a2),
            new Grade(
                    winged(plate().polygon(30, 0, 46, 5, 46, 23, 41, 33, 30, 40, 19, 33, 14, 23, 14, 5)),
                    plate().polygon(30, 3, 43.2, 7, 43.2, 22.4, 38.9, 31, 30, 36.6, 21.1, 31, 16.8, 22.4, 16.8, 7)
                            .done(),
                    UiColours.GOLD,
                    0xffc9821c));

    private static final List<Stencil> SIGNS =
            Medal.ALL.stream().map(MedalEmblems::sign).toList();

    private MedalEmblems() {}

    /** The colour of a medal's metal. */
    public static int colour(Medal medal) {
        return GRADES.get(medal.grade() - 1).light();
    }

    /** Draws an emblem by its middle and its height. */
    public static void draw(Canvas canvas, Medal medal, float x, float y, float height) {
        Grade grade = GRADES.get(medal.grade() - 1);
        canvas.icon(grade.plate(), x, y, height, grade.light()).fadeDown(grade.dark());
        canvas.icon(grade.field(), x, y, height, faded(UiColours.NIGHT, 0.8f)).fadeDown(UiColours.NIGHT);
        canvas.icon(SIGNS.get(medal.ordinal()), x, y, SIGN * height, UiColours.GLARE)
                .fadeDown(grade.light());
    }

    private static Stencil sign(Medal medal) {
        return switch (medal) {
            case FIRST_BLOOD ->
                square().disc(12, 16, 7.8).polygon(12, 0, 18.8, 12.2, 5.2, 12.2).done();
            case DOUBLE_KILL -> chevrons(2);
            case TRIPLE_KILL -> chevrons(3);
            case MULTI_KILL -> Icons.SKULL;
            case KILLING_SPREE ->
                square().row(4, 5.2, 3, 2, 5.6, 22)
                        .stroke(2.4, 1.2, 17, 22.8, 7)
                        .done();
            case RAMPAGE -> Icons.of(Skill.Style.FIRE);
            case UNSTOPPABLE ->
                square().polygon(0, 4, 7, 10, 12, 1, 17, 10, 24, 4, 21, 17, 3, 17)
                        .box(3, 19, 21, 22)
                        .done();
            case LONG_SHOT ->
                ring(9.5, 7.3)
                        .row(2, 16, 0, 11, 8, 13)
                        .box(11, 0, 13, 8)
                        .box(11, 16, 13, 24)
                        .disc(12, 12, 1.6)
                        .done();
            case THROUGH_COVER ->
                square().box(6, 0, 12, 8.5)
                        .box(6, 15.5, 12, 24)
                        .box(0, 10.7, 17, 13.3)
                        .polygon(15.5, 6, 24, 12, 15.5, 18)
                        .done();
            case HAND_TO_HAND -> Icons.KNIFE;
            case GRENADIER -> Icons.FRAG;
            case REVENGE ->
                square().stroke(3.6, 8, 7, 15, 7, 19.5, 9.5, 21, 14, 19.5, 18.5, 15, 21, 6, 21)
                        .polygon(9, 0, 0, 7, 9, 14)
                        .done();
            case AVENGER ->
                square().stroke(2.8, 2, 2, 21.5, 21.5)
                        .stroke(2.8, 22, 2, 2.5, 21.5)
                        .stroke(2, 14, 20.5, 20.5, 14)
                        .stroke(2, 3.5, 14, 10, 20.5)
                        .done();
            case SHUTDOWN ->
                ring(11, 7.8)
                        .cut()
                        .polygon(12, 12, 3, -2, 21, -2)
                        .add()
                        .stroke(3.2, 12, 1.6, 12, 11)
                        .done();
            case CLOSE_CALL ->
                square().disc(6.5, 8, 6.3)
                        .disc(17.5, 8, 6.3)
                        .polygon(1.6, 12, 12, 7, 22.4, 12, 12, 23.5)
                        .cut()
                        .stroke(1.7, 0, 12, 7, 12, 9.5, 7.5, 13.5, 16, 16, 12, 24, 12)
                        .done();
            case FROM_THE_GRAVE ->
                square().disc(12, 8, 8)
                        .box(4, 8, 20, 20)
                        .box(1, 21.3, 23, 24)
                        .cut()
                        .box(10.8, 4.5, 13.2, 17)
                        .box(7.5, 8, 16.5, 10.4)
                        .done();
            case DEFENDER ->
                square().box(3, 0, 5.6, 24)
                        .polygon(7, 1.5, 23, 1.5, 18.5, 8, 23, 14.5, 7, 14.5)
                        .done();
        };
    }

    private static Stencil chevrons(int count) {
        IconBuilder icon = square();
        double pitch = 6.5;
        for (int i = 0; i < count; i++) {
            double y = 6 + pitch * (i - (count - 1) / 2.0);
            icon.polygon(12, y + 0.5, 23, y + 7, 23, y + 11.5, 12, y + 5, 1, y + 11.5, 1, y + 7);
        }
        return icon.done();
    }

    /** Three feathers to each side, each shorter than the one above. */
    private static Stencil winged(IconBuilder shield) {
        for (int feather = 0; feather < 3; feather++) {
            double y = 7 + 6 * feather;
            for (int side = -1; side <= 1; side += 2) {
                double root = 30 + side * 17.3;
                double tip = 30 + side * (30 - 3.5 * feather);
                shield.polygon(root, y + 1, tip, y - 3 + feather, tip - side * 2.5, y + 2 + feather, root, y + 5.5);
            }
        }
        return shield.done();
    }

    private static IconBuilder ring(double outer, double inner) {
        return square().disc(12, 12, outer).cut().disc(12, 12, inner).add();
    }

    private static IconBuilder square() {
        return new IconBuilder(24, 24);
    }

    private static IconBuilder plate() {
        return new IconBuilder(WIDE, HIGH);
    }
}
